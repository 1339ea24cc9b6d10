// Users' text as LaTeX that prints it, and that compiles in every engine.

const ESCAPES: Record<string, string | undefined> = {
  '\\': '\\textbackslash{}',
  '^': '\\textasciicircum{}',
  '~': '\\textasciitilde{}',
  '<': '\\textless{}',
  '>': '\\textgreater{}',
  '|': '\\textbar{}',
  '"': '\\textquotedbl{}',
  '`': '\\textasciigrave{}',
  // tikz-dependency takes \& for the end of a word, and a bracket after it for an option.
  '&': '\\symbol{38}',
  '[': '{[}',
};

/** Each character that only the mathematics fonts have, followed by its command. */
const SYMBOLS = String.raw`
  −- ′{}' ″{}'' ≤\leq ≥\geq ≠\neq ≈\approx ∼\sim ≡\equiv ∞\infty √\surd ∑\sum ∫\int ∂\partial ∈\in ⋅\cdot ↔\leftrightarrow
  α\alpha β\beta γ\gamma δ\delta ε\varepsilon ζ\zeta η\eta θ\theta ι\iota κ\kappa λ\lambda μ\mu ν\nu ξ\xi οo π\pi ρ\rho
  σ\sigma ς\varsigma τ\tau υ\upsilon φ\varphi χ\chi ψ\psi ω\omega Γ\Gamma Δ\Delta Θ\Theta Λ\Lambda Ξ\Xi Π\Pi Σ\Sigma
  Φ\Phi Ψ\Psi Ω\Omega ⁰^0 ⁴^4 ⁵^5 ⁶^6 ⁷^7 ⁸^8 ⁹^9 ⁺^+ ⁻^- ₀_0 ₁_1 ₂_2 ₃_3 ₄_4 ₅_5 ₆_6 ₇_7 ₈_8 ₉_9`;
const MATHEMATICS = new Map(
  SYMBOLS.trim()
    .split(/\s+/)
    .map((entry) => [entry[0], entry.slice(1)]),
);

/** pdfLaTeX stops at a character that no loaded package defines. This prints its code point there instead. */
export const CHARACTER_MACRO = String.raw`\protected\def\qamrchar#1#2{\ifdefined\Umathcode#1\else\ifcsname u8:\detokenize{#1}\endcsname#1\else{\tiny[U+#2]}\fi\fi}`;

function beyondLatin1(character: string): string {
  const symbol = MATHEMATICS.get(character);
  if (symbol) return `\\ensuremath{${symbol}}`;
  if ('‘’“”–—…'.includes(character)) return character;
  return `\\qamrchar{${character}}{${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}}`;
}

export function latex(text: string): string {
  return text
    .normalize('NFC')
    .replace(/[\\^~<>|"`&[{}$#%_]/g, (special) => ESCAPES[special] ?? `\\${special}`)
    .replace(/([-,'])(?=\1)/g, '$1{}')
    .replace(/[\p{Cc}\p{Z}]/gu, ' ')
    .replace(/[^ -ÿ]/gu, beyondLatin1);
}
