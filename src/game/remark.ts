// What the core has to say is data in no language: a kind, and the fields of that kind. `src/words` makes the sentence.

/** The remarks of a table that gives each kind's fields. */
export type OneOf<Table> = { [Kind in keyof Table]: { readonly kind: Kind } & Readonly<Table[Kind]> }[keyof Table];

/** The fields of a remark that is only its kind. */
export type Bare = unknown;
