import type { NextConfig } from 'next';

const config: NextConfig = {
  // Next would otherwise take the kit's repository, with its lock file and its PostCSS plugins, for this app's root.
  turbopack: { root: process.cwd() },
  // `next dev` would otherwise write an AGENTS.md into the clone.
  agentRules: false,
};

export default config;
