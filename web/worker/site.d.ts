/** Written in by assemble.js. */
declare const SITE: {
  version: string;
  /** Each file's name and its integrity, which is empty for those with no hash in their name. */
  files: Record<string, string>;
};

declare module "*.html" {
  const text: string;
  export default text;
}
