//! The dice of both *Kingdom Come: Deliverance* games, and finding one by its name.
//!
//! The second game's dice follow its own item table, as muyuanjin/kcd2-mod-docs has it. The first
//! game's follow the Fandom wiki.

use std::borrow::Cow;

use dice_core::Dice;
use text::{distance, excerpt, nearest};

use super::die::{Die, DieError, FIRST_GAME};

const fn plain(name: &'static str, weights: [u32; 6]) -> Die {
    Die { name: Cow::Borrowed(name), weights, one: 1 }
}

const fn wild(name: &'static str, weights: [u32; 6]) -> Die {
    Die { name: Cow::Borrowed(name), weights, one: Dice::WILD }
}

/// Each comment in this list describes the die below it.
static DICE: &[Die] = &[
    plain("Aranka's die", [6, 1, 6, 1, 6, 1]),
    // It is not in the item table. Its joker is the wiki's, and its odds are taken to be even.
    Die { name: Cow::Borrowed("Balatro's die"), weights: [1; 6], one: Dice::JOKER },
    plain("Cautious cheater's die", [5, 3, 2, 3, 5, 3]),
    // At launch it was 3:3:3:3:3:8.
    plain("Ci die", [3, 3, 3, 3, 3, 6]),
    wild("Devil's head die", [1, 1, 1, 1, 1, 1]),
    plain("Die of misfortune", [1, 5, 5, 5, 5, 1]),
    plain("Even die", [2, 8, 2, 8, 2, 8]),
    plain("Favourable die", [6, 0, 1, 1, 6, 4]),
    // At launch it was 3:3:3:3:3:8.
    plain("Fer die", [3, 3, 3, 3, 3, 6]),
    plain("Greasy die", [3, 2, 3, 2, 3, 4]),
    plain("Grimy die", [1, 5, 1, 1, 7, 1]),
    plain("Grozav's lucky die", [1, 10, 1, 1, 1, 1]),
    plain("Heavenly Kingdom die", [7, 2, 2, 2, 2, 4]),
    // At launch it was 4:5:10:1:1:1.
    plain("Holy Trinity die", [4, 5, 7, 1, 1, 1]),
    plain("Hugo's Die", [1, 1, 1, 1, 1, 1]),
    plain("King's die", [4, 6, 7, 8, 4, 3]),
    plain("Lousy gambler's die", [2, 3, 2, 3, 7, 3]),
    // At launch it was 3:3:3:3:3:8.
    plain("Lu die", [3, 3, 3, 3, 3, 6]),
    plain("Lucky Die", [6, 1, 2, 3, 4, 6]),
    plain("Mathematician's Die", [4, 5, 6, 7, 1, 1]),
    plain("Molar die", [1, 1, 1, 1, 1, 1]),
    plain("Monk's die", [8, 8, 1, 1, 1, 1]),
    plain("Mother-of-pearl die", [3, 1, 1, 1, 3, 3]),
    plain("Odd die", [8, 2, 8, 2, 8, 2]),
    plain("Ordinary die", [1, 1, 1, 1, 1, 1]),
    // At launch it was 3:1:1:1:7:3.
    plain("Painted die", [3, 1, 1, 1, 6, 3]),
    plain("Painter's die B", [1, 3, 2, 2, 2, 1]),
    plain("Painter's die G", [1, 3, 2, 2, 2, 1]),
    plain("Painter's die R", [1, 3, 2, 2, 2, 1]),
    plain("Pie die", [6, 1, 3, 3, 0, 0]),
    plain("Premolar die", [1, 1, 1, 1, 1, 1]),
    plain("Sad Greaser's Die", [6, 6, 1, 1, 6, 3]),
    // At launch it was 0:0:9:0:0:0.
    plain("Saint Antiochus' die", [3, 1, 6, 1, 1, 3]),
    plain("Shrinking die", [2, 1, 1, 1, 1, 3]),
    plain("St. Stephen's die", [1, 1, 1, 1, 1, 1]),
    plain("Strip die", [4, 2, 2, 2, 3, 3]),
    wild("Tengri's die", [2, 1, 1, 1, 1, 1]),
    // Also called the Trinity die. At launch it was 2:1:9:1:2:1.
    plain("Three die", [2, 1, 4, 1, 2, 1]),
    plain("Unbalanced Die", [3, 4, 1, 1, 2, 1]),
    plain("Unlucky die", [1, 3, 2, 2, 2, 1]),
    plain("Wagoner's Die", [1, 5, 6, 2, 2, 2]),
    plain("Weighted die", [10, 1, 1, 1, 1, 1]),
    plain("Wisdom tooth die", [1, 1, 1, 1, 1, 1]),
    wild("kcd1/Alfonse's devil die", [1, 1, 1, 1, 1, 1]),
    plain("kcd1/Alfonse's die", [5, 1, 1, 1, 2, 3]),
    plain("kcd1/Ambrose's dice", [4, 3, 1, 1, 2, 3]),
    // From one source only.
    plain("kcd1/Another die", [2, 1, 1, 1, 6, 2]),
    plain("kcd1/Biased die", [3, 4, 1, 1, 2, 1]),
    plain("kcd1/Ci die", [3, 3, 3, 3, 3, 8]),
    wild("kcd1/Devil's head", [1, 1, 1, 1, 1, 1]),
    plain("kcd1/Die of misfortune", [1, 5, 5, 5, 5, 1]),
    plain("kcd1/Even number die", [1, 4, 1, 4, 1, 4]),
    plain("kcd1/Fer die", [3, 3, 3, 3, 3, 8]),
    plain("kcd1/Heavenly Kingdom die", [7, 2, 2, 2, 2, 4]),
    plain("kcd1/Henry's beta die", [1, 4, 1, 1, 1, 1]),
    plain("kcd1/Holy Trinity die", [4, 5, 10, 1, 1, 1]),
    plain("kcd1/Lu die", [3, 3, 3, 3, 3, 8]),
    plain("kcd1/Lucky die", [6, 1, 2, 3, 4, 6]),
    plain("kcd1/Lucky playing die", [6, 0, 1, 1, 6, 4]),
    // From one source only.
    plain("kcd1/Matthias' lucky dice", [6, 1, 2, 3, 4, 6]),
    plain("kcd1/Odd die", [4, 1, 4, 1, 4, 1]),
    plain("kcd1/Shrinking playing die", [2, 1, 1, 1, 1, 3]),
    plain("kcd1/Strip die", [4, 2, 2, 2, 3, 3]),
    plain("kcd1/The commonest die", [1, 1, 1, 1, 1, 1]),
    plain("kcd1/Unpopular die", [1, 3, 2, 2, 2, 1]),
];

impl Die {
    /// The dice of *Kingdom Come: Deliverance II*, and then those of the first game.
    pub fn of_the_games() -> impl Iterator<Item = Self> {
        DICE.iter().cloned()
    }

    /// Those of the second game alone.
    pub fn of_the_second_game() -> impl Iterator<Item = Self> {
        DICE.iter().filter(|die| !die.name.starts_with(FIRST_GAME)).cloned()
    }

    /// Whether it is a die of [either game](Self::of_the_games).
    pub fn is_of_the_games(&self) -> bool {
        DICE.contains(self)
    }
}

/// A name normalized for comparison: its words in one spelling, without those that people omit.
struct Key {
    is_first_game: bool,
    words: Vec<String>,
}

impl Key {
    fn of(name: &str) -> Self {
        let name = name.trim().to_lowercase().replace('\\', "/").replace("favor", "favour");
        let in_first_game = name.strip_prefix(FIRST_GAME);
        let name = in_first_game.or(name.strip_prefix("kcd2/")).unwrap_or(&name);
        let words = name.split(|it: char| it.is_whitespace() || "-_".contains(it));
        let words =
            words.map(|word| word.replace(|it: char| !it.is_alphanumeric() || it == 'ʼ', ""));
        let words = words.filter(|word| !["", "die", "dice", "the", "of"].contains(&&**word));
        let words = words.map(|word| if word == "saint" { "st".into() } else { word });
        Self { is_first_game: in_first_game.is_some(), words: words.collect() }
    }

    /// Whether every word of `typed` is one of these, with or without the s of "Aranka's".
    fn has_words_of(&self, typed: &Self) -> bool {
        let is_here = |typed: &String| {
            self.words.iter().any(|word| word == typed || word.strip_suffix('s') == Some(typed))
        };
        !typed.words.is_empty() && typed.words.iter().all(is_here)
    }
}

pub(super) fn find(name: &str) -> Result<Die, DieError> {
    let typed = Key::of(name);
    let letters = match typed.words.concat() {
        letters if letters == "trinity" && !typed.is_first_game => "three".into(),
        letters => letters,
    };
    let known =
        Vec::from_iter([&Die::FAIR].into_iter().chain(DICE).map(|it| (Key::of(&it.name), it)));
    let of_its_game = known.iter().filter(|(key, _)| key.is_first_game == typed.is_first_game);
    let whole = of_its_game.clone().find(|(key, _)| key.words.concat() == letters);
    // Part of a name is enough, unless it matches dice that differ.
    let mut in_part = of_its_game.filter(|(key, _)| key.has_words_of(&typed));
    let part = in_part.next().filter(|(_, first)| in_part.all(|(_, die)| die.rolls_like(first)));
    if let Some(&(_, die)) = whole.or(part) {
        return Ok(die.clone());
    }
    let closest = known.iter().min_by_key(|(key, _)| {
        let its_letters = key.words.concat();
        let is_far = nearest(&letters, [its_letters.as_str()]).is_none();
        (is_far, distance(&letters, &its_letters), key.is_first_game != typed.is_first_game)
    });
    let nearest = closest.map(|(_, die)| die.name().into()).unwrap_or_default();
    Err(DieError::Unknown { given: excerpt(name.trim()), nearest })
}
