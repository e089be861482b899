package dev.kindsmith.processor.declare;

import dev.kindsmith.processor.model.Message;

/** Errors in how an interface is written. */
enum DeclareMessage implements Message {
  NOT_INTERFACE(
      "NotInterface",
      "%s is not an interface. Declare an interface with one method for each field."),
  GENERIC_TYPE(
      "TypeVariable",
      "%s has type variables. Remove them, or annotate an interface that extends it and binds them."),
  GENERIC_METHOD("TypeVariable", "%s() has a type variable. Give the field one concrete type."),
  PARAMETERS("Parameters", "%s() has parameters, but each method is a field. Remove them."),
  VOID("Void", "%s() returns void, but each method is a field. Return the field's type."),
  DEFAULT_METHOD(
      "DefaultMethod",
      "%s() has a body, which generated classes do not inherit. Make it abstract to declare a field,"
          + " or move it to a plain interface that this one extends."),
  UNSHARED_DEFAULT_METHOD(
      "DefaultMethod", "%s cannot inherit %s(), because it cannot implement %s: %s."),
  INHERITED_NAME("ReservedName", "%s() is a name that generated classes need. Rename the method."),
  EXTENDS_K8S_OBJECT(
      "K8sObject",
      "%s extends K8sObject, which is for generated classes. Remove that: @K8sResource supplies"
          + " apiVersion, kind and metadata, and makes the output class a K8sObject."),
  SAME_PROPERTY("DuplicateWire", "%s() and %s() would both be the field %s. Rename one."),
  NULLABLE(
      "Nullable",
      "%s() is marked @Nullable, which javac hides when it reads a jar. Return Optional<T> instead."),
  UNSUPPORTED_TYPE("UnsupportedType", "%s() uses %s, which has no Kubernetes form. %s"),
  RAW_TYPE("RawType", "%s uses the raw type %s. Give its type arguments, as in %s."),
  MAP_KEY(
      "MapKey", "Kubernetes map keys are strings, but %s() has %s keys. Declare Map<String, %s>."),
  NOT_DECLARED("NotDeclared", "%s() uses the interface %s. Mark that one @K8sOutput too."),
  SEALED(
      "Sealed",
      "%s() uses the sealed type %s, but JSON would not say which subtype a value is. "
          + DeclareMessage.ALTERNATIVES),
  NOT_GENERATED(
      "NotGenerated",
      "%s() uses %s, which was compiled without the Kindsmith processor, so %s does not exist. Add"
          + " the processor to that build."),
  NEWER_FORMAT(
      "Format",
      "%s() uses %s, which a newer Kindsmith generated. Upgrade dev.kindsmith:kindsmith-processor."),
  UNRESOLVED(
      "Unresolved",
      "%s needs %s, which never appeared. Check its spelling and import, and that its jar or its"
          + " processor is in the build."),
  REQUIRED_OPTIONAL("Required", "%s() is both @Required and Optional. Remove one of them."),
  HIDDEN_ENUM(
      "Visibility", "%s() uses the enum %s, which generated classes cannot see. Make it public."),
  DUPLICATE_ENUM_TEXT(
      "DuplicateWire", "%s and %s both have the text \"%s\". Give one of them another @Wire."),
  TYPE_NAME(
      "TypeName",
      "\"%s\" cannot be the name of a class. Choose another with @K8sOutput(name = ...)."),
  CLASH(
      "Clash",
      "%s would generate %s, but %s. Rename one, or choose another stem with"
          + " @K8sOutput(name = %s).");

  static final String ALTERNATIVES =
      "Declare a plain interface with an Optional field for each alternative, and mark it"
          + " @ExactlyOneOf({\"a\", \"b\"}), @AtMostOneOf or @AtLeastOneOf.";

  private final String tag;
  private final String pattern;

  DeclareMessage(String tag, String pattern) {
    this.tag = tag;
    this.pattern = pattern;
  }

  @Override
  public String tag() {
    return tag;
  }

  @Override
  public String pattern() {
    return pattern;
  }
}
