/** Throws unless the value, rounded to the digits that a snippet's comment shows, is what that comment says. */
export function checkClaim(value: unknown, claim: string): void {
  const digits = claim.split('.')[1]?.length ?? 0;
  if (typeof value === 'number' && Number(value.toFixed(digits)) === Number(claim)) return;
  throw new Error(`The comment says ${claim}, but the value is ${value}`);
}
