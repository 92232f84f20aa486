use Phase::{Cancel, Up};

use super::*;

const AXES: [(&str, u16); 8] = [
    ("x", ABS_X),
    ("y", ABS_Y),
    ("pressure", ABS_PRESSURE),
    ("slot", ABS_MT_SLOT),
    ("major", ABS_MT_TOUCH_MAJOR),
    ("mx", ABS_MT_POSITION_X),
    ("my", ABS_MT_POSITION_Y),
    ("id", ABS_MT_TRACKING_ID),
];

fn code(name: &str) -> (u16, u16) {
    match name {
        "syn" => (EV_SYN, SYN_REPORT),
        "next" => (EV_SYN, SYN_MT_REPORT),
        "dropped" => (EV_SYN, SYN_DROPPED),
        "touch" => (EV_KEY, BTN_TOUCH),
        "left" => (EV_KEY, BTN_LEFT),
        _ => (EV_ABS, AXES.iter().find(|axis| axis.0 == name).unwrap().1),
    }
}

/// A device that declares these names, with every axis resting at 7.
fn device(names: &str) -> Result<Decoder, Unusable> {
    let mut declared = Capabilities::default();
    for (kind, code) in names.split(' ').map(code) {
        if kind == EV_KEY {
            declared.keys.push(code);
        } else {
            let value = if code == ABS_MT_SLOT { 0 } else { 7 };
            declared.axes.insert(code, Axis { min: 0, max: 1024, value });
        }
    }
    Decoder::new(declared)
}

/// Feeds `name=value` words, 10 ms apart.
fn decode(declares: &str, events: &str) -> Vec<Phase> {
    let mut decoder = device(declares).unwrap();
    let feed = |(word, step): (&str, u64)| {
        let (name, value) = word.split_once('=').unwrap_or((word, "0"));
        let (kind, code) = code(name);
        decoder.feed(RawEvent {
            time: Duration::from_millis(step * 10),
            kind,
            code,
            value: value.parse().unwrap(),
        })
    };
    events.split_whitespace().zip(0..).filter_map(feed).map(|touch| touch.phase).collect()
}

fn down(x: i32, y: i32) -> Phase {
    Phase::Down(Xy::new(x, y))
}

#[test]
fn every_dialect_gives_a_tap() {
    let gsl_lift = format!("mx=5 my=6 major=1 next syn {} next syn", "major=0 next ".repeat(10));
    for (declares, events) in [
        ("x y touch", "x=5 y=6 touch=1 syn touch=0 syn"),
        ("x y touch", "touch=1 x=5 y=6 syn touch=0 syn"),
        ("mx my major", gsl_lift.as_str()),
        ("x y pressure touch", "x=5 y=6 pressure=200 touch=1 syn pressure=0 touch=0 syn"),
        ("x y pressure touch", "x=5 y=6 touch=1 syn touch=0 syn"),
        ("mx my major id", "mx=5 my=6 major=200 id=0 next syn next syn"),
        ("mx my slot id", "id=3 mx=5 my=6 syn id=-1 syn"),
        ("mx my id", "id=3 mx=5 my=6 syn id=-1 syn"),
        ("mx my touch", "mx=5 my=6 touch=1 syn touch=0 syn"),
        ("x y pressure", "x=5 y=6 pressure=90 syn pressure=0 syn"),
        ("x y left", "x=1 y=1 syn x=5 y=6 syn left=1 syn left=0 syn"),
        ("x y mx my touch", "x=5 y=6 touch=1 syn touch=0 syn"),
    ] {
        assert_eq!(decode(declares, events), [down(5, 6), Up], "{declares}: {events}");
    }
}

#[test]
fn an_axis_that_is_not_sent_keeps_its_value() {
    let single = decode("x y touch", "y=6 touch=1 syn touch=0 syn x=9 touch=1 syn");
    assert_eq!(single, [down(7, 6), Up, down(9, 6)]);
    let slots = decode("x y mx my slot id", "id=1 my=6 syn id=-1 syn id=2 mx=9 syn");
    assert_eq!(slots, [down(7, 6), Up, down(9, 6)]);
}

#[test]
fn a_second_contact_never_counts() {
    let slots =
        "id=1 mx=5 my=6 syn slot=1 id=2 mx=900 my=500 syn slot=0 id=-1 syn slot=1 mx=901 syn id=-1 syn";
    assert_eq!(decode("mx my slot id", slots), [down(5, 6), Up]);
    let anonymous =
        "mx=5 my=6 next syn mx=900 my=500 next mx=5 my=6 next syn mx=901 my=500 next syn next syn";
    assert_eq!(decode("mx my", anonymous), [down(5, 6), Up]);
    let renumbered = "id=0 mx=5 my=6 next syn id=0 mx=5 my=6 next id=1 mx=900 my=500 next syn id=0 mx=900 my=500 next syn next syn";
    assert_eq!(decode("mx my id", renumbered), [down(5, 6), Up]);
    let after_overflow = "id=1 mx=5 my=6 touch=1 syn dropped syn slot=1 id=2 mx=900 my=500 syn id=-1 syn";
    assert_eq!(decode("mx my slot id touch", after_overflow), [down(5, 6), Cancel]);
}

#[test]
fn an_overflow_cancels_and_the_next_tap_works() {
    let lift_lost = "x=5 y=6 touch=1 syn dropped x=50 syn x=8 y=9 touch=1 syn touch=0 syn";
    assert_eq!(decode("x y touch", lift_lost), [down(5, 6), Cancel, down(8, 9), Up]);
    let slots = "id=1 mx=5 my=6 syn dropped syn mx=6 syn id=2 mx=8 my=9 syn id=-1 syn";
    assert_eq!(decode("mx my slot id", slots), [down(5, 6), Cancel, down(8, 9), Up]);
    let still_down = "mx=5 my=6 next syn dropped syn mx=6 my=6 next syn next syn mx=8 my=9 next syn";
    assert_eq!(decode("mx my", still_down), [down(5, 6), Cancel, down(8, 9)]);
}

#[test]
fn other_devices_are_refused() {
    assert_eq!(device("left").err(), Some(Unusable::NoPosition));
    assert_eq!(device("x y").err(), Some(Unusable::NoContact));
}

#[test]
fn any_events_give_lifts_only_after_landings() {
    let mut rng = fastrand::Rng::with_seed(2);
    let names =
        ["syn", "syn", "next", "dropped", "touch", "x", "y", "pressure", "slot", "major", "mx", "my", "id"];
    let mut lifts = 0;
    for _ in 0..500 {
        let mut word = || {
            format!(
                "{}={} ",
                rng.choice(names).unwrap(),
                rng.choice([-1, 0, 1, 40, i32::MIN, i32::MAX]).unwrap()
            )
        };
        let events: String = (0..80).map(|_| word()).collect();
        let mut is_down = false;
        for phase in decode("x y mx my slot id touch", &events) {
            assert!(phase == Cancel || is_down != matches!(phase, Phase::Down(_)), "{events}");
            is_down = matches!(phase, Phase::Down(_) | Phase::Move(_));
            lifts += usize::from(phase == Up);
        }
    }
    assert!(lifts > 50, "{lifts}");
}
