package dev.kindsmith.meta.v1;

import dev.kindsmith.Time;
import dev.kindsmith.annotation.Atomic;
import dev.kindsmith.annotation.K8sOutput;
import dev.kindsmith.annotation.K8sPatch;
import dev.kindsmith.annotation.ListKeys;
import dev.kindsmith.annotation.ListSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What identifies a stored object, and what the server and other tools have noted on it. */
@K8sOutput(constructor = false)
@K8sPatch
interface ObjectMetaDef {
  /** Unique among the objects of a kind in a namespace, and fixed at creation. */
  Optional<String> name();

  /** A prefix from which the server makes up a name, when none is given. */
  Optional<String> generateName();

  /** Absent on cluster-scoped objects. */
  Optional<String> namespace();

  /**
   * The object's URL path.
   *
   * @deprecated Current servers leave it out.
   */
  @Deprecated
  Optional<String> selfLink();

  /** Tells this object from an earlier or later one of the same name. */
  Optional<String> uid();

  /** An opaque token that changes on every write. A write that carries a stale one is refused. */
  Optional<String> resourceVersion();

  /** Counts the changes to the desired state. */
  Optional<Long> generation();

  /** When the server stored the object. */
  Optional<Time> creationTimestamp();

  /** Present once deletion has been asked for. The object stays until its finalizers are gone. */
  Optional<Time> deletionTimestamp();

  /** The seconds that the object was given to shut down. */
  Optional<Long> deletionGracePeriodSeconds();

  /** Short values that selectors match. */
  Map<String, String> labels();

  /** Free text for tools, which selectors do not see. */
  Map<String, String> annotations();

  /** This object is garbage-collected when all of these are gone. */
  @ListKeys("uid")
  List<OwnerReferenceDef> ownerReferences();

  /** The clean-ups that must each take their name off this list before deletion ends. */
  @ListSet
  List<String> finalizers();

  /** Which manager owns which fields. */
  @Atomic
  List<ManagedFieldsEntryDef> managedFields();
}
