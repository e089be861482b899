package dev.kindsmith.benchmarks;

import dev.kindsmith.annotation.K8sOutput;
import dev.kindsmith.annotation.K8sResource;
import dev.kindsmith.meta.v1.Condition;
import java.util.List;
import java.util.Optional;

/** The part of the Gateway API's HTTPRoute that the sample routes use. */
@K8sResource(group = "gateway.networking.k8s.io", version = "v1", kind = "HTTPRoute")
@K8sOutput
interface HttpRouteDef {
  Optional<HttpSpecDef> spec();

  Optional<HttpStatusDef> status();

  @K8sOutput
  interface HttpSpecDef {
    List<HttpReferenceDef> parentRefs();

    List<String> hostnames();

    List<HttpRuleDef> rules();
  }

  @K8sOutput
  interface HttpReferenceDef {
    Optional<String> group();

    Optional<String> kind();

    Optional<String> namespace();

    Optional<String> name();

    Optional<String> sectionName();

    Optional<Integer> port();

    Optional<Integer> weight();
  }

  @K8sOutput
  interface HttpRuleDef {
    Optional<String> name();

    List<HttpMatchDef> matches();

    List<HttpFilterDef> filters();

    List<HttpReferenceDef> backendRefs();
  }

  @K8sOutput
  interface HttpMatchDef {
    Optional<HttpValueDef> path();

    List<HttpValueDef> headers();

    List<HttpValueDef> queryParams();

    Optional<String> method();
  }

  @K8sOutput
  interface HttpValueDef {
    Optional<String> type();

    Optional<String> name();

    Optional<String> value();
  }

  @K8sOutput
  interface HttpFilterDef {
    Optional<String> type();

    Optional<HttpHeadersDef> requestHeaderModifier();
  }

  @K8sOutput
  interface HttpHeadersDef {
    List<HttpValueDef> set();

    List<HttpValueDef> add();

    List<String> remove();
  }

  @K8sOutput
  interface HttpStatusDef {
    List<HttpParentDef> parents();
  }

  @K8sOutput
  interface HttpParentDef {
    Optional<HttpReferenceDef> parentRef();

    Optional<String> controllerName();

    List<Condition> conditions();
  }
}
