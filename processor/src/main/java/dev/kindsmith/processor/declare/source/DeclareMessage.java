package dev.kindsmith.processor.declare.source;

import dev.kindsmith.processor.model.Message;

/** Errors in how a declaration is written. */
public final class DeclareMessage {
  public static final Message NOT_INTERFACE =
      Message.error(
          "NotInterface",
          "%s is neither an interface nor a record. Declare a record, or an interface with one method for each field.");
  public static final Message GENERIC_TYPE =
      Message.error(
          "TypeVariable",
          "%s has type variables. Remove them, or annotate an interface that extends it and binds them.");
  public static final Message GENERIC_METHOD =
      Message.error("TypeVariable", "%s() has a type variable. Give the field one concrete type.");
  public static final Message PARAMETERS =
      Message.error("Parameters", "%s() has parameters, but each method is a field. Remove them.");
  public static final Message VOID =
      Message.error(
          "Void", "%s() returns void, but each method is a field. Return the field's type.");
  public static final Message DEFAULT_METHOD =
      Message.error(
          "DefaultMethod",
          "%s() has a body, which generated classes do not inherit. Remove the body to declare a field, or make it a default method of a plain interface that this type extends.");
  public static final Message RECORD_CONSTRUCTOR =
      Message.error(
          "RecordConstructor",
          "%s has a constructor, which neither generated classes nor a server would run. Remove it, and say what it checks or fills in with annotations such as @Minimum, @Rule and @Default.");
  public static final Message MIXED_NAMES =
      Message.error(
          "BeanNames",
          "%1$s() is a getter but %2$s() is not, so its field could be \"%3$s\" or \"%1$s\". Write all fields as getters or none, or name this one with @Wire.");
  public static final Message TWO_MARKERS =
      Message.error(
          "MarkerConflict", "%s has a different %s in %s and in %s. Keep one, or make them agree.");
  public static final Message TWO_WIRE_NAMES =
      Message.error("MarkerConflict", "%s is given the wire names \"%s\" and \"%s\". Keep one.");
  public static final Message FOREIGN =
      Message.error("ForeignAnnotation", "Kindsmith cannot honour @%s on %s. %s");
  public static final Message UNKNOWN_ENUM_TEXTS =
      Message.error(
          "ForeignAnnotation",
          "%s has @JsonValue, but its texts cannot be known at compile time. Give each constant its text with @Wire or @JsonProperty, or pass it to the constructor as a literal.");
  public static final Message UNSHARED_DEFAULT_METHOD =
      Message.error("DefaultMethod", "%s cannot inherit %s(), because it cannot implement %s: %s.");
  public static final Message INHERITED_NAME =
      Message.error(
          "ReservedName", "%s() is a name that generated classes need. Rename the method.");
  public static final Message EXTENDS_K8S_OBJECT =
      Message.error(
          "K8sObject",
          "%s extends K8sObject, which is for generated classes. Remove that: @K8sResource supplies"
              + " apiVersion, kind and metadata, and makes the output class a K8sObject.");
  public static final Message SAME_PROPERTY =
      Message.error("DuplicateWire", "%s() and %s() would both be the field %s. Rename one.");

  public static final Message UNSUPPORTED_TYPE =
      Message.error("UnsupportedType", "%s() uses %s, which has no Kubernetes form. %s");
  public static final Message RAW_TYPE =
      Message.error("RawType", "%s uses the raw type %s. Give its type arguments, as in %s.");
  public static final Message MAP_KEY =
      Message.error(
          "MapKey",
          "Kubernetes map keys are strings, but %s() has %s keys. Declare Map<String, %s>, or use an enum.");
  public static final Message NOT_DECLARED =
      Message.error(
          "NotDeclared",
          "%s() uses %s, which is no declaration. Mark it @K8sOutput too, or nest it in the declaration that uses it.");
  public static final Message SEALED_RESOURCE =
      Message.error(
          "Sealed",
          "%s is sealed, but a kind cannot be a union. Give it a spec() whose type is the sealed interface.");
  public static final Message UNION_MEMBER =
      Message.error(
          "Sealed",
          "%s is a subtype of a union, but is no record, interface or enum. Declare it as a record.");
  public static final Message NOT_GENERATED =
      Message.error(
          "NotGenerated",
          "%s() uses %s, which was compiled without the Kindsmith processor, so %s does not exist. Add"
              + " the processor to that build.");
  public static final Message NEWER_FORMAT =
      Message.error(
          "Format",
          "%s() uses %s, which a newer Kindsmith generated. Upgrade dev.kindsmith:kindsmith-processor.");
  public static final Message UNRESOLVED =
      Message.error(
          "Unresolved",
          "%s needs %s, which never appeared. Check its spelling and import, and that its jar or its"
              + " processor is in the build.");
  public static final Message REQUIRED_OPTIONAL =
      Message.error(
          "Required", "%s() is both @Required and Optional or nullable. Remove one of them.");
  public static final Message HIDDEN_ENUM =
      Message.error(
          "Visibility",
          "%s() uses the enum %s, which generated classes cannot see. Make it public.");
  public static final Message DUPLICATE_ENUM_TEXT =
      Message.error(
          "DuplicateWire", "%s and %s both have the text \"%s\". Give one of them another @Wire.");
  public static final Message TYPE_NAME =
      Message.error(
          "TypeName",
          "\"%s\" cannot be the name of a class. Choose another with @K8sOutput(name = ...).");
  public static final Message CLASH =
      Message.error(
          "Clash",
          "%s would generate %s, but %s. Rename one, or choose another stem with"
              + " @K8sOutput(name = %s).");

  private DeclareMessage() {}
}
