phrases! {
    /// The words of the setting for sound.
    SoundText {
        Quiet => "Quiet", "轻声";
        Loud => "Loud", "响亮";
        About => "Stones, wins and a clock that runs low each have a sound.", "落子、获胜和时间不多时，都有声音提示。";
    }
}
