/** Throws in a project of tests that must run without a GPU or a browser, and stay quick. */
export function refuseIfCpuOnly(wanted: 'gpu' | 'browser'): void {
  const project = process.env.ISOFIELD_CPU_ONLY;
  if (project)
    throw new Error(
      `A ${project} test has no ${wanted}. List it under ${wanted} in tooling/config/projects.ts.`,
    );
}
