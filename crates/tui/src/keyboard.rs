//! Text on a console that reports only keys, as that of Windows does.

use ratatui::crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

/// Finds pastes and Alt codes among key events.
#[derive(Default)]
pub(crate) struct Keyboard {
    /// The characters whose keys are down.
    down: Vec<char>,
}

impl Keyboard {
    /// Rewrites events that came together. Nobody types two characters at once, so those are a
    /// paste, and make no move.
    pub(crate) fn read(&mut self, burst: Vec<Event>) -> Vec<Event> {
        let typed = |event: &Event| event.as_key_press_event().and_then(character);
        let is_paste = burst.iter().filter_map(typed).count() > 1;
        let (mut text, mut others) = (String::new(), Vec::new());
        for event in burst {
            text.extend(event.as_key_event().and_then(|key| self.alt_code(key)));
            match typed(&event).filter(|_| is_paste) {
                Some(character) => text.push(character),
                None => others.push(event),
            }
        }
        others.extend((!text.is_empty()).then_some(Event::Paste(text)));
        others
    }

    /// An Alt code comes as the release of a character while no key is down.
    fn alt_code(&mut self, key: KeyEvent) -> Option<char> {
        let KeyCode::Char(character) = key.code else { return None };
        let place = self.down.iter().position(|&down| down == character);
        match key.kind {
            KeyEventKind::Release if self.down.is_empty() => return Some(character),
            // With Shift let go first, a key comes up as another character than it went down as.
            KeyEventKind::Release => drop(self.down.remove(place.unwrap_or(0))),
            _ => self.down.extend(place.is_none().then_some(character)),
        }
        None
    }
}

/// What a key would add to a text, unless it is part of a chord.
fn character(key: KeyEvent) -> Option<char> {
    let [control, alt] =
        [KeyModifiers::CONTROL, KeyModifiers::ALT].map(|held| key.modifiers.contains(held));
    match key.code {
        _ if control != alt => None,
        KeyCode::Char(character) => Some(character),
        KeyCode::Enter => Some('\n'),
        KeyCode::Tab => Some('\t'),
        _ => None,
    }
}
