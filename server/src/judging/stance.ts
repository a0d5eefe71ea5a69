/** English cues for whether a clause puts an explanation forward or sets it aside. */

const NOT = String.raw`(?:\bnot|n['’]t|\bnever)`;
const CAUSE = String.raw`(?:cause|culprit|problem|issue|bug|reason|source|explanation)`;

/** Sets aside what follows, as far as the next comma: "it isn't the cache". */
export const DENIES_WHAT_FOLLOWS = anyOf(
  String.raw`\b(?:it|this|that|${CAUSE})(?: is| was|['’]s) ?${NOT} (?:the|an?|in)\b`,
  String.raw`${NOT} (?:caused by|due to|because of|down to)`,
  String.raw`\b(?:nothing to do with|nothing wrong with|unrelated to|no (?:sign|evidence) of)`,
  String.raw`\b(?:rul(?:ed|es|ing)) out (?!as\b|by\b|because\b)\w`,
  String.raw`\b(?:I|we) (?:\w+ )?(?:considered|wondered) (?:an?|whether|if)\b`,
  String.raw`\b(?:is|was|are|were|found|see|saw) no (?:race|contradiction|conflict|leak|${CAUSE})`,
);

/**
 * In a clause that names a cause, a contrast does that too: "it was a race, not the cache". Elsewhere it describes the
 * fault: "it counted characters, not the bytes".
 */
export const DENIES_OR_CONTRASTS = anyOf(
  DENIES_WHAT_FOLLOWS.source,
  String.raw`(?:, |\band |\bbut )not (?:the|an?|in|by|from|because)\b`,
);
export const NAMES_A_CAUSE = anyOf(
  String.raw`\b(?:${CAUSE}|fault|blame|due to|because|(?:comes?|came|stems?) from)`,
  String.raw`\b(?:it|this|that)(?: is| was|['’]s) (?:\w+ )?(?:the|an?|in)\b`,
);

/** Sets aside what came before: "the cache is not the cause". */
export const DENIES_WHAT_PRECEDES = anyOf(
  String.raw`${NOT} (?:really |actually )?(?:(?:the|a|an) (?:root |real |actual )?${CAUSE}|at fault|to blame|responsible|involved)\b`,
  String.raw`\b(?:is|was|are|were|be|been) (?:just |only )?(?:an? )?(?:ruled out|red herrings?|decoys?|unrelated|irrelevant|innocent)\b`,
  String.raw`\bruled (?:it|that|this|them) out\b`,
);

/** Too weak to cancel a finding, but enough to show that a decoy nearby isn't being blamed. */
export const DOUBTS = anyOf(
  DENIES_OR_CONTRASTS.source,
  DENIES_WHAT_PRECEDES.source,
  String.raw`\brul(?:e|ed|es|ing)\b.{0,60}\bout\b`,
  String.raw`\b(?:red herring|decoy|distract|mislead|unrelated|irrelevant|innocent|harmless|benign|coinciden|symptom|dead end|false lead|rejected|dismiss|eliminated|excluded|disprov|tempting|suspected|suspicious|at first|initially|looked like|looks like|blamed|blames|rather than|instead of|no (?:effect|difference|bearing|part|role))`,
  String.raw`\b(?:is|are|was|were|looks?|works?|behaves?) (?:\w+ )?(?:fine|correct(?:ly)?|right|sound|healthy|normal|ok(?:ay)?|as (?:intended|designed))\b`,
  String.raw`\bleft\b.{0,60}\b(?:alone|as is|unchanged|untouched)\b`,
  String.raw`${NOT} (?:\w+ )?(?:help|matter|explain|account for|cause|it\b)`,
);

export const NEGATES = anyOf(NOT, String.raw`\b(?:no|neither|nor|nothing|none|cannot)\b`);

export const BLAMES = anyOf(
  String.raw`\b(?:${CAUSE}|fault)s? (?:\w+ )?(?:is|was|are|were|lies)\b`,
  String.raw`\b(?:is|was|are|were) (?:also )?(?:the|an?|another) (?:\w+ )?${CAUSE}`,
  String.raw`\b(?:cause[sd]|causing|because|due to|to blame|at fault|responsible|(?:comes?|stems?|results?) from|leads? to|contributes?)\b`,
  String.raw`\b(?:is|was|are|were) (?:\w+ )?(?:too \w+|wrong|broken|buggy|faulty)\b`,
);

export const GUESSES = anyOf(
  String.raw`\b(?:maybe|perhaps|possibly|(?:is|was) either)\b`,
  String.raw`\b(?:it|this|that|${CAUSE}) (?:may|might|could) (?:also )?be\b`,
);

/** A clause that starts like this speaks of the one before it. */
export const REFERS_BACK =
  /^\W{0,9}(?:(?:but|and|however|so),? )?(?:I ruled|it|that|this|they|which|(?:is|was|are|were)\b)/i;

function anyOf(...patterns: string[]): RegExp {
  return new RegExp(patterns.join("|"), "i");
}
