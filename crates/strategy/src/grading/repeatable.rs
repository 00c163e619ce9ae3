use crate::Error;

/// Refuses a policy that answers differently when asked again, because it has memory or uses
/// chance. Grading would assume that its first answers always hold.
pub(crate) fn check_repeatable<Q, A: PartialEq>(
    questions: &[Q],
    answer: impl Fn(&Q) -> A,
) -> Result<(), Error> {
    let asked = Vec::from_iter(questions.iter().map(|question| (question, answer(question))));
    // Ask in three orders. A policy that counts its calls may pass one of the first two by luck,
    // but not both. The third catches a policy that tracks a turn as it grows.
    let mut again = asked.iter().chain(asked.iter().skip(1)).chain(asked.iter().rev());
    let is_same = again.all(|(question, first)| answer(question) == *first);
    if is_same { Ok(()) } else { Err(Error::NotRepeatable) }
}
