//! A view as lines: the welcome, the scores, and what is waited for.

use ::play::{Action, Ask, Hint, Host, Mode, Request, Selection, View};
use hotdice_core::Then;
use text::{Grouped, Percent};

pub(super) fn welcome(view: &View) -> Vec<String> {
    let title =
        view.facts.iter().fold(format!("{}.", view.title), |all, it| format!("{all} {it}."));
    let run = view.run.filter(|run| !run.is_over());
    let ladder = run.map(|_| "Win to go on; the first loss ends the run.".into());
    [title].into_iter().chain(ladder).chain(introductions(view)).collect()
}

pub(super) fn introductions(view: &View) -> impl Iterator<Item = String> {
    view.players.iter().filter_map(|player| player.about.clone())
}

pub(super) fn help(host: &Host) -> String {
    let view = host.view();
    let words = [
        (Request::Hint, "? gives a hint, "),
        (Request::Tutor, "tutor speaks after a costly move, "),
        (
            Request::Meter,
            if view.players.len() > 1 {
                "meter shows who is winning, "
            } else {
                "meter shows how the game should end, "
            },
        ),
        (Request::Undo, "undo takes an entry back, "),
        (host.resignation().unwrap_or(Request::No), "resign gives up, "),
    ];
    let offered = words.iter().filter(|(request, _)| view.offer(request).is_some());
    let sheet = (view.mode == Mode::ScorePad).then_some("sheet lists the turns, ");
    let others: String = sheet.into_iter().chain(offered.map(|(_, words)| *words)).collect();
    format!(
        "Commands: {}. {}and q quits, saving an unfinished game.",
        host.how_to_type(),
        text::capitalized(others)
    )
}

/// A line for each aid that a request has turned on or off.
pub(super) fn switched_aids(before: &View, after: &View) -> Vec<String> {
    let aids = [
        (Request::Tutor, "tutor", "goes by points until the table is ready"),
        (Request::Meter, "meter", "is waiting for the table to be solved"),
    ];
    let line = |(request, name, meanwhile): (Request, &str, &str)| {
        Some(match (before.offer(&request)?.is_on, after.offer(&request)?.is_on) {
            (false, true) if after.aids_wait => format!("The {name} is on, and {meanwhile}."),
            (false, true) => format!("The {name} is on."),
            (true, false) => format!("The {name} is off."),
            _ => return None,
        })
    };
    aids.into_iter().filter_map(line).collect()
}

pub(super) fn scores(view: &View) -> String {
    let scores = view.players.iter().map(|player| {
        let about = if view.has_estimates { "about " } else { "" };
        let chance = player.chance.map(|chance| Percent(chance).after(about));
        let need = player
            .need
            .filter(|_| view.mode == Mode::ScorePad)
            .map(|it| format!("needs {}", Grouped(it)));
        let notes =
            Vec::from_iter([player.status.clone(), need, chance].into_iter().flatten()).join(", ");
        let notes = if notes.is_empty() { notes } else { format!(" ({notes})") };
        format!("{} {}{notes}", player.name, Grouped(player.score))
    });
    Vec::from_iter(scores).join(", ")
}

/// What a person is to read before they type: any advice, where the game stands, and the question.
/// An alert that they were `told` is not repeated.
pub(super) fn question(view: &View, told: Option<&String>) -> Vec<String> {
    if let Some(question) = &view.question {
        return vec![format!("{} {} (y/n)", question.text, question.title)];
    }
    let aside =
        Vec::from_iter(view.turn.set_aside.concat().into_iter().map(play::Die::written)).join(" ");
    let facts = [
        Some(scores(view)),
        (view.stake > 0).then(|| format!("{} at stake", Grouped(view.stake))),
        (view.stake > 0 && !aside.is_empty()).then(|| format!("{aside} set aside")),
    ];
    let faces = view.turn.dice.iter().filter_map(|die| {
        let face = play::Die::written(die.face?);
        Some(die.name.as_ref().map_or(face.clone(), |name| format!("{face} ({name})")))
    });
    let (name, prompt) = (&view.players[view.to_move].name, &view.prompt.text);
    let ask = match &view.selection {
        Some(Selection { worth: Some(worth), .. }) => {
            format!("{prompt} Now {}?", if worth.can_bank { "r or b" } else { "r, or other dice" })
        }
        Some(selected) if selected.fault.is_some() => prompt.clone(),
        Some(_) => format!("{name}: keep from {}, then r or b?", Vec::from_iter(faces).join(" ")),
        None if view.ask == Ask::Roll => format!("{name}: r to roll."),
        None if view.ask == Ask::Choice && view.piggyback.is_some() => {
            format!("{name}: {prompt} (p or r)")
        }
        None if view.ask == Ask::Choice => format!("{name}: {prompt}"),
        None => match view.throw.as_ref().filter(|throw| !throw.names.is_empty()) {
            Some(throw) => format!("{prompt} ({})", throw.names.join(", ")),
            None => prompt.clone(),
        },
    };
    let lines = [
        view.alert.clone().filter(|alert| Some(alert) != told),
        view.hint.as_ref().map(|it| hint(it, view)),
        Some(format!("[{}] {ask}", Vec::from_iter(facts.into_iter().flatten()).join("; "))),
    ];
    lines.into_iter().flatten().collect()
}

fn hint(hint: &Hint, view: &View) -> String {
    let to_type = match hint.best {
        Some(Action::Move(choice))
            if choice.then == Then::Roll
                && has_choice_of_die(view)
                && view.mode != Mode::ScorePad =>
        {
            format!("\n  To keep just those dice, type {:#} r.", choice.keep)
        }
        _ => String::new(),
    };
    format!("Hint: {}{to_type}", hint.to_string().replace('\n', "\n  "))
}

/// Whether the hint leaves a die of another kind that shows the same face as one that it keeps. The
/// faces alone do not then say which is meant.
fn has_choice_of_die(view: &View) -> bool {
    let (kept, left): (Vec<_>, Vec<_>) = view.turn.dice.iter().partition(|die| die.is_hinted);
    kept.iter().any(|die| left.iter().any(|other| other.face == die.face && other.name != die.name))
}
