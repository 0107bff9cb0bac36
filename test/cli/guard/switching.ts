import { applyPlan } from '../../../src/guard/plan';
import { planGuardOff } from '../../../src/guard/turn-off';
import { planGuardOn } from '../../../src/guard/turn-on';
import { installProduct } from '../../support/product';

export const PERCENT = 'CLAUDE_AUTOCOMPACT_PCT_OVERRIDE';
export const WINDOW = 'CLAUDE_CODE_AUTO_COMPACT_WINDOW';

/** A project whose guard is switched as the editor does it. */
export function switchable(localSettings?: string | object, options = {}) {
  const product = installProduct(options);
  const { project, installation } = product;
  const save = (settings: string | object, path = product.localSettings) =>
    product.write(path, typeof settings === 'string' ? settings : JSON.stringify(settings, null, 2));
  if (localSettings !== undefined) save(localSettings);

  const planOn = async (chosen = {}) =>
    planGuardOn(await product.setup(), { scope: 'project', project, installation, ...chosen });
  const apply = async (plan) => (await applyPlan(await product.setup(), plan), plan);
  return {
    ...product,
    save,
    planOn,
    apply,
    on: async (chosen = {}) => apply(await planOn(chosen)),
    off: async (all = false) => apply(await planGuardOff(await product.setup(), { project, all })),
    text: () => product.read(product.localSettings),
    settings: (path = product.localSettings) => JSON.parse(product.read(path).trim()),
    userSettings: `${product.configDir}/settings.json`,
  };
}
