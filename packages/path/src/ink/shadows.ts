/** The id of a group that a filter made as a shadow, which is no ink. No element has it, since it holds a space. */
export const SHADOW_ID = 'filter shadow';
