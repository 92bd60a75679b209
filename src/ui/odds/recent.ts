const SIZE = 8;

/** Remembers the last few answers, so that changing one field does not work out again what hangs on the others. */
export function recent<Input, Answer>(work: (input: Input) => Answer): (input: Input) => Answer {
  const answers = new Map<string, Answer>();
  return (input) => {
    const key = JSON.stringify(input);
    const answer = answers.get(key) ?? work(input);
    answers.delete(key);
    answers.set(key, answer);
    if (answers.size > SIZE) answers.delete(answers.keys().next().value!);
    return answer;
  };
}
