phrases! {
    /// What the coach says of threats, lost positions and marked moves.
    CoachSentence {
        WarnOpenFour => "{0} has an open four, which cannot be blocked", "{0}活四，已经挡不住了";
        WarnDoubleFour => "{0} has two fours, and only one can be blocked", "{0}四四，已经挡不住了";
        WarnForbiddenBlock => "{0} has a four, and its block is forbidden", "{0}冲四抓禁，防点是禁手";

        HintWinByFoul => "{0} starts a forced win in {1}, by a foul", "从 {0} 起抓禁手，{1} 步必胜";
        HintLost => "The game is lost by force; {0} holds out longest", "已是必败，{0} 是最强防守";
        HintResist => "The game looks lost; {0} resists best", "形势很危险，{0} 最顽强";

        MissedFive => "{1} had five at {2}, but played {0}.", "{1}下 {2} 就能连五，却下了 {0}。";
        MissedWin => "{1} had a forced win in {3} from {2}, but played {0}.", "{1}从 {2} 起 {3} 步必胜，却下了 {0}。";
        ChanceFell => "An estimate: {0} took {1} from {2}% to {3}%.", "估计：{0} 使{1}胜率从 {2}% 降到 {3}%。";
        OfferCost => "An estimate: offering {0} took {1} from {2}% to {3}%.", "估计：打点 {0} 使{1}胜率从 {2}% 降到 {3}%。";
        KeepCost => "An estimate: keeping {0} took {1} from {2}% to {3}%.", "估计：留下 {0} 使{1}胜率从 {2}% 降到 {3}%。";
        ChoiceCost => "An estimate: choosing {0} left {3}%, in place of {2}%.", "估计：选{0}，胜率只有 {3}%，本可有 {2}%。";
        BetterChoice => "{0} was the better choice.", "选{0}更好。";
        SurrenderedWinning => "{0} surrendered while winning.", "{0}在胜势下认输了。";
        SurrenderedAhead => "{0} surrendered while ahead.", "{0}在优势下认输了。";
        TimedOutAhead => "{0} stood better, but ran out of time.", "{0}形势占优，却超时告负。";
        FouledAhead => "{0} stood better, but played a forbidden point.", "{0}形势占优，却走了禁手。";
        AboutNotes => "Marked moves, and what was better", "问题手及更好的下法";
    }
}
