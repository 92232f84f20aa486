phrases! {
    /// What each lesson's exercises say.
    LessonText {
        FiveAcross => "Black and White take turns, and five in a row wins. You are Black: tap where the fifth stone goes.",
            "黑白轮流下，谁先连成五子谁就赢。你执黑，点一下，放上第五颗棋子。",
            click "Black and White take turns, and five in a row wins. You are Black: click where the fifth stone goes.";
        FiveUpright => "Up and down counts too. Make five!", "竖着连成五子也算赢。试试看！";
        FiveRising => "So does a slanting line. Make five!", "斜着连也可以。连成五子吧！";
        FiveFalling => "It may slant the other way, and the last stone may go in the middle.",
            "往另一边斜也行，最后一颗还可以下在中间。";

        FourBlock => "White needs one more stone for five. That is a four: block it at once!",
            "白方再下一颗就赢了，这叫“冲四”。快挡住它！";
        FourWithGap => "A four may have a gap in it. Where would White make five? Get there first.",
            "冲四中间也可能有空位。白方下在哪里就赢了？抢先占住它。";
        FourRace => "You both have a four, and it is your turn. Is there something better than blocking?",
            "双方都有冲四，轮到你下。有没有比防守更好的办法？";

        OpenFourMake => "Four in a row with both ends free is an open four. White cannot block both ends. Make one, and win.",
            "四子相连、两头都空着，叫“活四”，挡住一头还有另一头。做一个活四，再连成五子。";
        OpenFourRoom => "Here only one side has room. Which move leaves both ends free?",
            "这次只有一边够宽。下在哪里，两头才都空着？";

        OpenThreeBlock => "Three with both ends free is an open three. Next it would be an open four, so block an end now.",
            "三子相连、两头都空着，叫“活三”，下一步就是活四。现在就挡住一头。";
        OpenThreeSlanting => "Slanting threes are easy to miss. Find White's, and block it.",
            "斜着的活三最容易看漏。找到它，挡住它。";
        OpenThreeRace => "You both have an open three, and it is your turn. Who is faster?",
            "双方都有活三，轮到你下。想一想，谁更快？";

        ClosedThreeWaits => "A three with one end blocked is closed, and can wait. White has two threes: block the open one.",
            "一头被挡住的三叫“眠三”，不用急着防。白方有两个三，挡住那个活三。";
        ClosedThreeChoose => "Now you have two threes. Only one can become an open four. Win with it.",
            "现在你有两个三，只有一个能变成活四。用它取胜。";

        SplitThreeFill => "An open three may have a gap: a split three. Fill the gap, and see what you get.",
            "中间空一格的活三叫“跳活三”。把空位填上，看看会变成什么。";
        SplitThreeBlock => "White has a split three. Block it in the gap, or at either end.",
            "白方有一个跳活三。挡在中间或两头都可以。";

        DoubleThreeMake => "One stone can make two open threes at once, and White can block only one. Find where your lines cross.",
            "一步同时做出两个活三，叫“三三”，白方只能挡一个。找一找两条线的交叉点。";
        DoubleThreeSplit => "Make a double three again. This time one of the two is a split three.",
            "再做一个三三。这次其中一个是跳活三。";
        DoubleFourMake => "One four is easily blocked, but two at once are not. Turn both closed threes into fours.",
            "一步同时做出两个冲四，叫“四四”，白方挡不过来。把两个眠三都变成冲四吧。";

        FourThreeMake => "Make a four and an open three with one stone. White must block the four, and then your three wins.",
            "一步同时做出冲四和活三，叫“四三”。白方只能先挡冲四，你的活三就赢了。";
        FourThreeUnderFire => "White has an open three, but a four comes first. Win with a four-three.",
            "白方有活三，可是冲四比活三快。用四三取胜。";

        VcfShort => "While you make fours, White can only block. Play one four to prepare a four-three.",
            "只要你一直冲四，白方就只能跟着挡。先冲一个四，再做四三。";
        VcfLong => "This is called VCF: victory by continuous fours. Read it to the end before you start.",
            "这种赢法也叫 VCF。次序很重要，先算清楚再落子。";

        EarlyDoubleThree => "White has no three yet, but is one move from a double three. Take that point first.",
            "白方还没有活三，但下一步就是三三。抢先占住那个点。";
        EarlyFourThree => "What would White play next? Stop the four-three before it comes.",
            "想一想白方下一步要下哪里。别让它做成四三。";

        FoulDoubleThree => "Going first is a big help, so in Renju Black may not make a double three. Tap that forbidden point.",
            "黑方先下占便宜，所以有禁手规则：黑方不能下三三。点出这个禁手点。",
            click "Going first is a big help, so in Renju Black may not make a double three. Click that forbidden point.";
        FoulDoubleFour => "Black may not make a double four either. Tap the forbidden point.",
            "黑方也不能下四四。点出这个禁手点。",
            click "Black may not make a double four either. Click the forbidden point.";
        FoulOverline => "Six or more in a row is an overline, Black's third foul. Tap the forbidden point.",
            "连成六子或更多叫“长连”，也是黑方的禁手。把它点出来。",
            click "Six or more in a row is an overline, Black's third foul. Click the forbidden point.";
        FoulFourThree => "Crosses mark the fouls. A four-three is allowed, so that is how Black wins.",
            "打叉的是禁手点。四三不是禁手，黑方就靠它取胜。";

        TrapDoubleThree => "Now you are White, who has no fouls. Make a four that Black could block only on the cross.",
            "现在你执白，白方没有禁手。冲一个四，让黑方只能挡在禁手点上。";
        TrapDoubleFour => "There are two ways to make a four. Which one may Black not block?",
            "有两种冲四的下法。哪一种黑方不能挡？";
    }
}
