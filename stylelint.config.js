// A rule may take one line, which Prettier would not allow, so stylelint formats the CSS.
export default {
  extends: "stylelint-config-recommended",
  plugins: "@stylistic/stylelint-plugin",
  rules: {
    "function-disallowed-list": ["light-dark"], // Safari before 17.5 would show no colour
    "no-descending-specificity": null, // rules are grouped by what they style
    "@stylistic/block-closing-brace-space-before": "always-single-line",
    "@stylistic/block-opening-brace-space-after": "always-single-line",
    "@stylistic/block-opening-brace-space-before": "always",
    "@stylistic/color-hex-case": "lower",
    "@stylistic/declaration-block-semicolon-space-after": "always-single-line",
    "@stylistic/declaration-block-semicolon-space-before": "never",
    "@stylistic/declaration-block-trailing-semicolon": "always",
    "@stylistic/declaration-colon-space-after": "always-single-line",
    "@stylistic/declaration-colon-space-before": "never",
    "@stylistic/function-comma-space-after": "always-single-line",
    "@stylistic/indentation": 2,
    "@stylistic/max-empty-lines": 1,
    "@stylistic/no-eol-whitespace": true,
    "@stylistic/no-missing-end-of-source-newline": true,
    "@stylistic/number-leading-zero": "always",
    "@stylistic/selector-combinator-space-after": "always",
    "@stylistic/selector-combinator-space-before": "always",
    "@stylistic/selector-list-comma-space-after": "always-single-line",
    "@stylistic/string-quotes": "double",
  },
};
