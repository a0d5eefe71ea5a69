// Markdown from challenge authors and from the spec. It can't add HTML, load anything or run anything.
import MarkdownIt from "markdown-it";

const markdown = new MarkdownIt({ html: false });

// A relative link means a file in the workspace, which no page serves.
markdown.validateLink = (url) => /^(https?:\/\/|mailto:)/i.test(url);

markdown.renderer.rules.image = (tokens, index, options, env, renderer) =>
  markdown.utils.escapeHtml(renderer.renderInlineAsText(tokens[index]?.children ?? [], options, env));

markdown.core.ruler.push("fit_into_page", ({ tokens, env }) => {
  if (tokens[0]?.tag === "h1" && tokens[1]?.content === env.title) tokens.splice(0, 3);
  for (const token of tokens) {
    if (token.tag === "h1") token.tag = "h2";
    // A table's cells come with `style="text-align:right"`, which the pages' policy forbids.
    const alignment = token.attrGet("style");
    if (alignment) token.attrs = [["align", String(alignment).replace("text-align:", "")]];
  }
});

/** The page has the only top heading, so one that repeats its `title` is left out. */
export function renderMarkdown(text: string, title?: string): string {
  return markdown.render(text, { title });
}
