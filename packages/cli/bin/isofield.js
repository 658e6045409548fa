#!/usr/bin/env node
// Apart from the build, so that a package manager can link the command before the build exists.
import { main } from '../dist/main.js';

await main(process.argv);
