// The page lets no text become a script. The addresses of its own workers are the one exception.

const policy = Reflect.get(globalThis, "trustedTypes")?.createPolicy("workers", { createScriptURL: String });

/** @param {URL} address @returns {string} */
export const trusted = (address) => policy?.createScriptURL(address.href) ?? address.href;
