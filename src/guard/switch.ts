// Turning the guard on or off takes two steps, so that the user can see a plan before it is applied.
export { DEFAULT_PERCENT, DEFAULT_WINDOW } from './line';
export { applyPlan, planAndApply, type GuardPlan } from './plan';
export { planGuardOff } from './turn-off';
export { planGuardOn } from './turn-on';
