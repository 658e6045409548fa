export {
  assignedIn,
  blocksOf,
  calleesOf,
  expressionsIn,
  findKernel,
  partsOf,
  refersTo,
  statementsIn,
  variableNames,
  withCallees,
} from '@isofield/field/internal/graph';
