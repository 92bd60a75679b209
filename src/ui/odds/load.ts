/** The odds window's script, which loads on first use: most evenings never open it. */
export const loadOdds = () => import("./open");
