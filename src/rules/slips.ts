/** Whether so many slips of the finger, or fewer, turn one word into the other: a letter added, lost, changed or swapped. */
export function isWithinSlips(slips: number, typed: string, name: string): boolean {
  if (typed === name) return true;
  if (slips === 0 || Math.abs(typed.length - name.length) > slips) return false;
  let same = 0;
  while (typed[same] === name[same]) same++;
  const rest = (a: number, b: number): boolean => isWithinSlips(slips - 1, typed.slice(same + a), name.slice(same + b));
  const swapped = typed[same] === name[same + 1] && typed[same + 1] === name[same];
  return rest(1, 0) || rest(0, 1) || rest(1, 1) || (swapped && rest(2, 2));
}
