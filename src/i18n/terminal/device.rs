phrases! {
    /// What is wrong with a device, and the cures.
    DeviceText {
        CannotUse => "cannot use {0} as the {1}: {2}", "{0} 不能用作{1}：{2}";
        CauseAndCure => "{0}; {1}", "{0}；{1}";
        Missing => "it does not exist", "它不存在";
        Denied => "permission denied", "没有权限";
        JoinGroup => "run as root, or join the `{0}` group", "请用 root 运行，或加入 `{0}` 组";

        Screen => "screen", "屏幕";
        NotAFramebuffer => "it is not a framebuffer", "它不是帧缓冲设备";
        ChooseScreen => "name a framebuffer with --fb (`ls /dev/fb*` lists them)",
            "请用 --fb 指定帧缓冲设备（`ls /dev/fb*` 可以列出）";
        NotRgb => "its {0}-bit pixels are not red, green and blue", "它的 {0} 位像素不是红绿蓝格式";
        PageOutsideMemory => "its visible page is not inside its memory", "当前页超出了显存";
        BootInTrueColour => "boot with a true-colour mode of 16, 24 or 32 bits", "请以 16、24 或 32 位真彩色模式启动";
        TooSmall => "a {0}×{1} screen is too small; use one from 480×272 to 4096×4096",
            "{0}×{1} 的屏幕太小；分辨率须在 480×272 到 4096×4096 之间";
        TooLarge => "a {0}×{1} screen is too large; use one from 480×272 to 4096×4096",
            "{0}×{1} 的屏幕太大；分辨率须在 480×272 到 4096×4096 之间";
        Taken => "another gomoku is running on it", "上面正运行着另一个 gomoku";
        EndTheOther => "leave that one first, or end it with `killall gomoku`",
            "请先退出它，或用 `killall gomoku` 结束它";

        Touchscreen => "touchscreen", "触摸屏";
        NotAnInputDevice => "it is not an input device", "它不是输入设备";
        NoTouches => "it is \"{0}\", and {1}", "它是“{0}”，{1}";
        NoPosition => "it declares no absolute X and Y range", "没有声明 X、Y 的绝对坐标范围";
        NoContact => "it reports a position but no touch, button or pressure", "只报告位置，不报告触摸、按键或压力";
        ChooseTouchscreen => "load the panel's driver, or name its device with --touch (`gomoku doctor` lists them)",
            "请加载触摸屏驱动，或用 --touch 指定设备（见 `gomoku doctor` 里标有“输入”的各行）";
        OrAMouse => "{0}; or plug in a USB mouse", "{0}；也可以插上 USB 鼠标来下棋";
        PressedTouchscreen => "touchscreen to press", "要点击的触摸屏";
        ChoosePressedTouchscreen => "name the device that the game reads with --touch",
            "请用 --touch 指定那个游戏读取的设备";

        OwnCalibration => "our own calibration", "本程序的校准";
        TslibCalibration => "tslib's calibration", " tslib 的校准";
        DeclaredRange => "the declared range", "驱动声明的范围";
        NotSevenNumbers => "it does not hold seven whole numbers", "里面不是七个整数";
        ForARotatedScreen => "it is for a rotated screen", "它是给旋转过的屏幕用的";
        ForAnotherPanel => "it was made for another panel", "它是给另一种触摸屏用的";

        NoDsp => "there is no {0}; load the sound card's driver and snd-pcm-oss, if the kernel has them",
            "没有 {0}；如果内核带有声卡驱动和 snd-pcm-oss，请加载它们";
        DspBusy => "another program is using {0}; sound returns when it ends", "别的程序正在用 {0}；它结束后就有声音了";
        DspDenied => "{0} may not be opened; run as root, or join the group `audio`",
            "无权打开 {0}；请用 root 运行，或加入 `audio` 组";
        DspBroken => "{0} does not work ({1}); look for its driver's complaint in `dmesg`",
            "{0} 不能用（{1}）；请用 `dmesg` 查看驱动的报错";
        DspFormat => "it does not take 48 kHz, 16 bits, stereo", "不支持 48 kHz、16 位立体声";
        SoundStuck => "the sound system does not answer; restart it, or the machine",
            "声音系统没有响应；请重启它，或重启机器";
        NoPlayer => "no player was found; install {0}", "没有找到播放程序；请安装 {0}";
        PlayerEnded => "{0} ended with {1}", "{0} 出错退出（{1}）";
        PlayerDidNotStart => "{0} did not start ({1})", "{0} 无法启动（{1}）";
        PlayersFailed => "{0}; see that the desktop has a sound output, and that it is free",
            "{0}；请确认电脑有声音输出，而且没被占用";
        Or => " or ", " 或 ";
        And => ", and ", "，";
    }
}
