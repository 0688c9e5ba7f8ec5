// Makes elements from properties and children, so that text stays text.
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export const button = (label, onclick) => element("button", { type: "button", className: "rs-button", onclick }, label);
