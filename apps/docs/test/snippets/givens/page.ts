export const canvas = document.body.appendChild(document.createElement('canvas'));
