/** The label of a map's space, or of a player's tab, whatever follows the name. */
export const space = (name: string) => new RegExp(`^${name},`);
