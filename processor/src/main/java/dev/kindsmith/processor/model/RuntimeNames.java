package dev.kindsmith.processor.model;

/** The parts of the runtime that the processor looks for by name. */
public final class RuntimeNames {
  public static final String MODEL_ANNOTATION = "dev.kindsmith.spi.K8sModel";
  public static final String DESCRIPTIONS_ANNOTATION = MODEL_ANNOTATION + ".Descriptions";
  public static final String K8S_OBJECT = "dev.kindsmith.K8sObject";
  public static final String STRUCT = "dev.kindsmith.spi.Struct";

  /** The least {@code K8sModel.RUNTIME_LEVEL} that generated code needs. */
  public static final int LEVEL = 3;

  private RuntimeNames() {}
}
