use crate::Error;

/// Refuses a policy that answers these questions differently when they come again, as one with
/// memory or chance does. Grading would take its first answers for its only ones.
pub(crate) fn check_repeatable<Q, A: PartialEq>(
    questions: &[Q],
    answer: impl Fn(&Q) -> A,
) -> Result<(), Error> {
    let asked = Vec::from_iter(questions.iter().map(|question| (question, answer(question))));
    // A policy that counts its calls can be in step with one of the first two orders, but not with
    // both. One that follows a turn as it grows is caught by the third.
    let mut again = asked.iter().chain(asked.iter().skip(1)).chain(asked.iter().rev());
    let is_same = again.all(|(question, first)| answer(question) == *first);
    if is_same { Ok(()) } else { Err(Error::NotRepeatable) }
}
