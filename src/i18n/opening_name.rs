phrases! {
    /// The 26 named openings, in the order of `rules::NamedOpening`.
    OpeningName {
        Kansei => "Kansei", "寒星";
        Keigetsu => "Keigetsu", "溪月";
        Sosei => "Sosei", "疏星";
        Kagetsu => "Kagetsu", "花月";
        Zangetsu => "Zangetsu", "残月";
        Ugetsu => "Ugetsu", "雨月";
        Kinsei => "Kinsei", "金星";
        Shogetsu => "Shogetsu", "松月";
        Kyugetsu => "Kyugetsu", "丘月";
        Shingetsu => "Shingetsu", "新月";
        Zuisei => "Zuisei", "瑞星";
        Sangetsu => "Sangetsu", "山月";
        Yusei => "Yusei", "游星";
        Chosei => "Chosei", "长星";
        Kyogetsu => "Kyogetsu", "峡月";
        Kosei => "Kosei", "恒星";
        Suigetsu => "Suigetsu", "水月";
        Ryusei => "Ryusei", "流星";
        Ungetsu => "Ungetsu", "云月";
        Hogetsu => "Hogetsu", "浦月";
        Rangetsu => "Rangetsu", "岚月";
        Gingetsu => "Gingetsu", "银月";
        Myojo => "Myojo", "明星";
        Shagetsu => "Shagetsu", "斜月";
        Meigetsu => "Meigetsu", "名月";
        Suisei => "Suisei", "彗星";
    }
}
