declare module '~icons/*' {
  const icon: import('svelte').Component<Record<string, never>>;
  export default icon;
}
