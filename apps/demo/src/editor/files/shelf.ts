// The components that this browser keeps for all drawings, each as the text of a library file, under its name.
import { createStore, del, entries, get, set } from 'idb-keyval';

const store = createStore('isofield-components', 'components');

export const listShelved = () => entries<string, string>(store);

export const loadShelved = (name: string) => get<string>(name, store);

export const shelve = (name: string, text: string) => set(name, text, store);

export const unshelve = (name: string) => del(name, store);
