/** The words of every folder, apart from those of the modules, which come with their code. */
export default import.meta.glob<object>(["../../**/en.json", "!../../features/modules/**"], {
  eager: true,
  import: "default",
});
