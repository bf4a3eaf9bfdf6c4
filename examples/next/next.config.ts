import type { NextConfig } from 'next';

const config: NextConfig = {
  // Next would otherwise take the kit's repository, with its lock file and its PostCSS plugins, for this app's root.
  turbopack: { root: process.cwd() },
};

export default config;
