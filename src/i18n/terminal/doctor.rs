phrases! {
    /// The report of `gomoku doctor`.
    DoctorText {
        Version => "gomoku", "版本";
        Kernel => "kernel", "内核";
        Cores => "cores", "核心数";
        Storage => "storage", "存档";
        Usb => "usb", "U 盘";
        Language => "language", "语言";
        Screen => "screen", "屏幕";
        Sound => "sound", "声音";
        Input => "input", "输入";
        Touch => "touch", "触摸";
        Network => "network", "网络";
        Problem => "PROBLEM", "问题";
        NoProblems => "No problems found.", "没有发现问题。";
        Problems => "problems found: {0}; each is marked PROBLEM, with its cure",
            "发现 {0} 个问题，解决办法见标有“问题”的各行";

        BuiltFor => "{0} for {1} {2}", "{0}，{1} {2}";
        RunningOn => "{0} on {1}", "{0}，{1}";
        ThisLanguage => "en", "中文";

        Stored => "{0}: {1}, {2} records", "{0}：{1}，{2} 份棋谱";
        NoOpenGame => "no open game", "没有进行中的对局";
        OpenGame => "an open game of {0} moves", "当前对局已下 {0} 手";
        Free => "{0} KiB free", "剩余 {0} KiB";
        InFolder => "in {0}, {1}", "在 {0} 里，{1}";
        NoStick => "no stick is mounted", "没有挂载 U 盘";

        Window => "a desktop window; name --fb or --touch to examine devices", "桌面窗口；要检查设备，请加上 --fb 或 --touch";
        Framebuffer => "{0}, {1}x{2}, {3} bpp, stride {4}, page at row {5}",
            "{0}，{1}x{2}，{3} 位色，每行 {4} 字节，当前页从第 {5} 行开始";
        Channels => "red {0}, green {1}, blue {2}", "红 {0}，绿 {1}，蓝 {2}";
        Channel => "{0} bits at {1}", "{0} 位（偏移 {1}）";
        GameIsRunning => "a game is running on it, as process {0}", "上面正运行着 gomoku，进程号 {0}";
        ScreenIsShared => "{0} has the screen open, and may draw over the game; end it with `kill {1}`",
            "{0} 占着屏幕，可能盖住画面；请用 `kill {1}` 结束它";

        GivesTouches => "\"{0}\", which gives touches", "“{0}”，可以用作触摸屏";
        Mouse => "a mouse, which the game can be played with", "鼠标，可以用来下棋";
        MappedBy => "mapped by {0}; if touches land in the wrong place, run `gomoku calibrate`",
            "按{0}换算坐标；触摸不准时，请运行 `gomoku calibrate`";
        NotUsed => "{0} is not used: {1}", "没有采用 {0}：{1}";

        BoardsAndPhones => "boards and phones can join; a firewall must let in TCP and UDP port {0}",
            "其他机器和手机都能加入；防火墙需放行 TCP 和 UDP 的 {0} 端口";
        BoardsOnly => "boards can join; a phone needs an IPv4 address here, so run `udhcpc`",
            "其他机器可以加入；手机加入需要本机有 IPv4 地址，请运行 `udhcpc`";
        NoAddress => "no address yet, so nobody can join", "还没有地址，别人无法加入";
        NoInterface => "none, so nobody can join; connect to Wi-Fi, or plug in a network adapter",
            "没有网络，别人无法加入；请连上 Wi-Fi，或插上网卡";
        NoSockets => "only root may use it; run gomoku as root to play on two screens", "只有 root 能联网；联机对局请用 root 运行 gomoku";
        LoopbackOnly => "this machine alone; unset GOMOKU_NET to let others join", "仅限本机；要让别人加入，请取消 GOMOKU_NET";
        LinkUp => "{0} is up, and its cable is in", "{0} 已启用，网线已接通";
        LinkDown => "{0} is down; as root, Invite and Join bring it up, as does `ifconfig {0} up`",
            "{0} 未启用；用 root 运行时，点“邀请”或“加入”会启用它，也可运行 `ifconfig {0} up`";
        NoCable => "{0} has no link; plug its cable into another board or a switch that is on",
            "{0} 没有接通；请把网线接到另一台机器或通电的交换机";
        NoIpv6 => "{0} has IPv6 off, so each board needs its own IPv4 address; or run `sysctl -w net.ipv6.conf.{0}.disable_ipv6=0`",
            "{0} 关闭了 IPv6，每台机器都得有不同的 IPv4 地址；或运行 `sysctl -w net.ipv6.conf.{0}.disable_ipv6=0`";

        SoundWorks => "set to {0}; {1} works", "设为“{0}”；{1} 正常";
        Silent => "set to {0}, but silent: {1}", "设为“{0}”，但发不出声：{1}";
        Off => "off", "关";
        Quiet => "quiet", "轻声";
        Loud => "loud", "响亮";
        HasOpen => "{0} has {1} open, as process {2}", "{0} 占着 {1}，进程号 {2}";
    }
}
