//! `settings.txt`, which people may edit: a bad line costs that setting only.

use std::path::Path;

use super::error::{BadLine, Remark};
use super::fields::{self, Unreadable, VERSION, numbers, on_off, switch};
use crate::device::input::{Calibration, Panel};
use crate::i18n::{Lang, StoreText};
use crate::store::settings::{Placement, Settings};

const TITLE: &str = "# Gomoku's settings.";
/// A calibration's factors are stored as whole numbers, times this.
const FIXED_POINT: f64 = (1_u64 << 40) as f64;

/// Each name, and the values that it takes.
const NAMES: [(&str, StoreText); 7] = [
    ("language", StoreText::Languages),
    ("large_text", StoreText::OnOrOff),
    ("placement", StoreText::Placements),
    ("warnings", StoreText::OnOrOff),
    ("sound", StoreText::Volumes),
    ("screensaver", StoreText::Minutes),
    ("calibration", StoreText::Calibrations),
];

pub fn write(settings: &Settings) -> String {
    let calibration = settings.calibration.map(|Calibration { panel: Panel { x, y }, rows }| {
        let factors =
            rows.as_flattened().iter().map(|factor| format!(" {}", (factor * FIXED_POINT).round() as i64));
        format!("{} {} {} {}", x.0, x.1, y.0, y.1) + &factors.collect::<String>()
    });
    let values = [
        settings.lang.map_or("auto", Lang::code).into(),
        on_off(settings.large_text).into(),
        settings.placement.name().into(),
        on_off(settings.warnings).into(),
        settings.volume.name().into(),
        settings.screensaver_minutes.map_or("off".into(), |minutes| minutes.to_string()),
        calibration.unwrap_or("off".into()),
    ];
    let lines = NAMES
        .iter()
        .zip(values)
        .map(|((name, takes), value)| format!("# {}\n{name} = {value}\n\n", Lang::En.say(*takes)));
    // The version comes last, so that a file that was cut short is known by its absence.
    format!(
        "{TITLE} Edit them while the game is not running.\n\n{}version = {VERSION}\n",
        lines.collect::<String>()
    )
}

pub fn read(text: &str, path: &Path) -> Result<(Settings, Vec<Remark>), Unreadable> {
    let names_a_setting = NAMES.iter().any(|(name, _)| fields::find(text, name).is_some());
    let written_by_hand =
        names_a_setting && !text.starts_with(TITLE) && fields::find(text, "version").is_none();
    if !written_by_hand {
        fields::version(text)?;
    }
    let (mut settings, mut remarks) = (Settings::default(), Vec::new());
    for field in fields::entries(text).filter(|field| !field.name.eq_ignore_ascii_case("version")) {
        let known = NAMES.iter().find(|(name, _)| name.eq_ignore_ascii_case(field.name));
        let problem = match (known, field.value) {
            (Some((name, takes)), Some(value)) => {
                if apply(&mut settings, name, &fields::bare(value).to_ascii_lowercase()).is_some() {
                    continue;
                }
                BadLine::Value { name, value: format!("{value:.40}"), takes: *takes }
            }
            _ => {
                let known = NAMES.map(|(name, _)| name).join(", ");
                BadLine::Name { name: format!("{:.40}", field.name), known }
            }
        };
        remarks.push(Remark::BadSetting { path: path.to_owned(), line: field.line, problem });
    }
    Ok((settings, remarks))
}

fn apply(settings: &mut Settings, name: &str, value: &str) -> Option<()> {
    match (name, value) {
        ("language", "auto") => settings.lang = None,
        ("language", _) => settings.lang = Some(Lang::named(value)?),
        ("large_text", _) => settings.large_text = switch(value)?,
        ("placement", _) => settings.placement = Placement::ALL.into_iter().find(|it| it.name() == value)?,
        ("warnings", _) => settings.warnings = switch(value)?,
        ("sound", _) => settings.volume = value.parse().ok()?,
        ("screensaver", "off" | "0") => settings.screensaver_minutes = None,
        ("screensaver", _) => {
            settings.screensaver_minutes = Some(value.parse().ok().filter(|&minutes| minutes > 0)?)
        }
        ("calibration", "off") => settings.calibration = None,
        _ => {
            let [left, right, top, bottom, factors @ ..] = numbers::<i64, 10>(value)?;
            let range = |min: i64, max: i64| Some((min.try_into().ok()?, max.try_into().ok()?));
            let [a, b, c, d, e, f] = factors.map(|factor| factor as f64 / FIXED_POINT);
            let panel = Panel { x: range(left, right)?, y: range(top, bottom)? };
            settings.calibration = Some(Calibration { panel, rows: [[a, b, c], [d, e, f]] });
        }
    }
    Some(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::device::sound::Volume;

    fn parse(text: &str) -> Result<(Settings, Vec<Remark>), Unreadable> {
        read(text, Path::new("settings.txt"))
    }

    #[test]
    fn what_is_written_comes_back() {
        let calibration = Calibration {
            panel: Panel { x: (-5, 1024), y: (0, 600) },
            rows: [[0.0, -0.25, 1.0], [0.5, 0.0, 0.125]],
        };
        let changed = Settings {
            lang: Some(Lang::En),
            large_text: true,
            placement: Placement::Confirm,
            warnings: true,
            volume: Volume::Loud,
            screensaver_minutes: None,
            calibration: Some(calibration),
        };
        for settings in [Settings::default(), changed] {
            assert_eq!(parse(&write(&settings)), Ok((settings, Vec::new())));
        }
    }

    #[test]
    fn a_bad_value_is_named_and_the_rest_is_used() {
        let (settings, remarks) = parse("Language ＝ \"EN\"\nplacement = twice\nmusic = on").unwrap();
        assert_eq!(settings, Settings { lang: Some(Lang::En), ..Settings::default() });
        assert!(remarks[0].to_string().starts_with("settings.txt, line 2: placement cannot be `twice`"));
        assert!(remarks[1].to_string().contains("line 3: `music` is not a setting"));
    }

    #[test]
    fn the_version_may_be_quoted_like_any_value() {
        let english = Settings { lang: Some(Lang::En), ..Settings::default() };
        for version in ["\"1\"", "'2'", "“1”"] {
            assert_eq!(
                parse(&format!("language = en\nversion = {version}")),
                Ok((english.clone(), Vec::new()))
            );
        }
    }

    #[test]
    fn a_file_cut_short_is_damaged() {
        let text = write(&Settings::default());
        for length in 0..text.len() - 1 {
            assert!(matches!(parse(&text[..length]), Err(Unreadable::Damaged(_))), "{length}");
        }
        assert_eq!(parse("version = 3"), Err(Unreadable::Newer));
    }
}
