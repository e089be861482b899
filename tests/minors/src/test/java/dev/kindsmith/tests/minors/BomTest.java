package dev.kindsmith.tests.minors;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindsmith.tests.support.SharedData;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Document;
import org.w3c.dom.NodeList;

class BomTest {
  @Test
  void listsEveryPublishedJarAtThisVersionAndNothingElse() throws Exception {
    List<String> published = new ArrayList<>();
    for (String module : texts(pom("."), "/project/modules/module")) {
      published.addAll(
          texts(
              pom(module),
              "/project[not(packaging='pom' or properties/maven.install.skip='true')]/artifactId"));
    }
    Document bom = pom("bom");

    assertThat(texts(bom, "//dependency/artifactId"))
        .containsExactlyInAnyOrderElementsOf(published);
    assertThat(texts(bom, "/project/version")).isEqualTo(texts(pom("."), "/project/version"));
    assertThat(texts(bom, "/project/parent")).isEmpty();
  }

  private static Document pom(String folder) throws Exception {
    return DocumentBuilderFactory.newInstance()
        .newDocumentBuilder()
        .parse(SharedData.PROJECT.resolve(folder).resolve("pom.xml").toFile());
  }

  private static List<String> texts(Document pom, String path) throws XPathExpressionException {
    NodeList found =
        (NodeList)
            XPathFactory.newInstance().newXPath().evaluate(path, pom, XPathConstants.NODESET);
    return IntStream.range(0, found.getLength())
        .mapToObj(i -> found.item(i).getTextContent())
        .toList();
  }
}
