/** The annotations that declare Kubernetes types. */
module dev.kindsmith.annotation {
  exports dev.kindsmith.annotation;
}
