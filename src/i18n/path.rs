phrases! {
    /// The path: each chapter's title and its idea, and then the words of its screens.
    PathText {
        Five => "Five in a row", "连成五子";
        HowFive => "Put down one more stone, and make five in a row.", "再放一颗棋子，连成五子。";
        BlockFour => "Block a four", "挡冲四";
        HowBlockFour => "White has four in a row. Block it!", "白方有四颗连在一起了，快挡住！";
        Gap => "Fill the gap", "填空成五";
        HowGap => "Four stones with a gap make five too. Fill the gap!", "四颗棋子中间有个空位，填上就是五子。";
        BlockGap => "Mind the gap", "小心空位";
        HowBlockGap => "White has four stones with a gap. Get there first!", "白方的四颗棋子中间有空位，抢先占住它！";
        OpenFour => "Open four", "活四";
        HowOpenFour => "Make four with both ends free, and then five.", "先做两头都空着的活四，再连成五子。";
        BlockThree => "Block a three", "挡活三";
        HowBlockThree => "White has three with both ends free. Block an end!", "白方有两头都空着的活三，挡住一头！";
        SplitThree => "Split three", "跳活三";
        HowSplitThree => "Fill the gap in your three to make an open four.", "填上跳活三的空位，就是活四。";
        BlockSplit => "Block a split three", "挡跳活三";
        HowBlockSplit => "White's three has a gap. Block it before it is filled!", "白方的三中间有空位，别让它填上！";
        WhichThree => "Pick the open three", "找活三";
        HowWhichThree => "You have two threes. Only the one with both ends free can win.", "你有两个三，两头都空着的那个才能赢。";
        WhichDanger => "Which three to block?", "挡哪个三";
        HowWhichDanger => "White has two threes. Block the one with both ends free.", "白方有两个三，挡住两头都空着的那个。";
        DoubleFour => "Double four", "四四";
        HowDoubleFour => "Make two fours with one stone. White can block only one.", "一步做出两个冲四，白方只能挡一个。";
        StopDoubleFour => "Stop a double four", "防四四";
        HowStopDoubleFour => "Two of White's threes cross. Take the point where they meet.", "白方的两个三快碰头了，抢先占住交叉点。";
        DoubleThree => "Double three", "三三";
        HowDoubleThree => "Make two open threes with one stone.", "一步做出两个活三。";
        StopDoubleThree => "Stop a double three", "防三三";
        HowStopDoubleThree => "White is one stone from two open threes. Take that point.", "白方再下一步就是三三，抢先占住那个点。";
        FourThree => "Four-three", "四三";
        HowFourThree => "Make a four and an open three with one stone.", "一步同时做出冲四和活三。";
        StopFourThree => "Stop a four-three", "防四三";
        HowStopFourThree => "White is one stone from a four-three. Take that point.", "白方再下一步就是四三，抢先占住那个点。";
        Fours => "Win by fours", "连续冲四";
        HowFours => "Make one four after another, until White cannot block.", "一个接一个地冲四，直到白方挡不住。";
        StopFours => "Stop a win by fours", "防连续冲四";
        HowStopFours => "White could win with one four after another. Take the point where that begins.",
            "白方可以连续冲四取胜。占住它起步的那个点。";
        Fouls => "Renju's fouls", "禁手";
        HowFouls => "In Renju, Black may not make a double three or a double four. Find the forbidden point.",
            "有禁手时，黑方不能下三三和四四。找出禁手点。";
        Trap => "Trap with a foul", "抓禁手";
        HowTrap => "You are White. Make a four that Black could block only on a cross.",
            "你执白。冲一个四，让黑方只能挡在禁手点上。";

        Chick => "Chick", "小鸡";
        Rabbit => "Rabbit", "小兔";
        Fox => "Fox", "小狐狸";
        Tiger => "Tiger", "小老虎";
        Owl => "Owl", "猫头鹰";
        InvitesAttack => "I will not see it coming!", "我看不出来哟！";
        InvitesDefence => "Can you stop me?", "你挡得住我吗？";
        InvitesCare => "Mind the crosses!", "小心打叉的点！";

        Numbered => "{0} · {1}", "{0} · {1}";
        Show => "Watch the hand", "跟着小手学";
        Practice => "Your turn to try", "自己试一试";
        Game => "A game with {0}", "和{0}下一局";
        Easier => "Two easy ones", "来两道简单的";
        OldIdea => "Remember? · {0}", "还记得吗 · {0}";
        Placement => "I can play", "我会下";
        FindingYourPlace => "Finding your place", "看看从哪里开始";
        PlaceFound => "Your path begins at: {0}", "你就从“{0}”开始吧。";
        Stickers => "Stickers", "贴纸";
        StickersWon => "{0} of {1}", "{0} / {1} 张";
        AboutStickers => "Each chapter gives a sticker. With all nine stars, it gets a gold rim.",
            "每学完一章，得一张贴纸。九颗星全拿到，贴纸还会镶上金边。";
        NewSticker => "A sticker for your album!", "得到一张贴纸！";
        Start => "Start", "开始";
        FromYourGame => "From your game", "来自刚才的对局";
        WhereWouldYouPlay => "Where would you play here?", "这里你会下哪儿？";
        NothingToAsk => "That game was too short for a question.", "这局太短了，没有题可出。";
    }
}
