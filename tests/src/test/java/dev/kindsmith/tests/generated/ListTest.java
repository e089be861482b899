package dev.kindsmith.tests.generated;

import static dev.kindsmith.generated.SingleQuoted.assertJson;
import static dev.kindsmith.generated.SingleQuoted.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kindsmith.Bytes;
import dev.kindsmith.GenericResource;
import dev.kindsmith.IntOrString;
import dev.kindsmith.JsonValue;
import dev.kindsmith.K8sJson;
import dev.kindsmith.K8sJsonException;
import dev.kindsmith.K8sList;
import dev.kindsmith.Quantity;
import dev.kindsmith.Time;
import dev.kindsmith.generated.Widget;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ListTest {
  private static final String LIST =
      "{'apiVersion':'example.com/v1','kind':'WidgetList','metadata':{'continue':'next'},"
          + "'items':[{'metadata':{'name':'a'}}],'x':1}";

  @Test
  void itemsThatCameWithoutAKindStaySoInsideTheList() {
    K8sList<Widget> list = K8sJson.readList(json(LIST), Widget.class);

    assertJson(list, LIST);
    assertThat(list.metadata().continue_()).contains("next");
    assertJson(
        list.items().get(0),
        "{'apiVersion':'example.com/v1','kind':'Widget','metadata':{'name':'a'}}");
    assertThat(list.items())
        .containsExactly(Widget.builder().editMetadata(m -> m.name("a")).build());
  }

  @Test
  void bothMappersReadAndWriteLists() throws IOException {
    ObjectMapper two = new ObjectMapper();
    tools.jackson.databind.ObjectMapper three = new tools.jackson.databind.ObjectMapper();

    K8sList<Widget> fromTwo = two.readValue(json(LIST), new TypeReference<K8sList<Widget>>() {});
    K8sList<Widget> fromThree =
        three.readValue(
            json(LIST), new tools.jackson.core.type.TypeReference<K8sList<Widget>>() {});

    assertThat(fromThree).isEqualTo(fromTwo);
    assertThat(two.writeValueAsString(fromTwo)).isEqualTo(json(LIST));
    assertThat(three.writeValueAsString(fromThree)).isEqualTo(json(LIST));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'kind':'PodList','items':[{}]}",
        "{'apiVersion':'example.com/v2','kind':'WidgetList','items':[]}",
        "{'kind':'Widget'}",
        "{'kind':'Status','code':403}",
        "{'kind':'List','items':[{'kind':'Pod'}]}"
      })
  void anotherKindIsNotReadAsAnEmptyOrWrongList(String list) {
    assertThatThrownBy(() -> K8sJson.readList(json(list), Widget.class))
        .isInstanceOf(K8sJsonException.class);
  }

  @Test
  void valueTypesWorkInAUsersOwnClassOnBothMappers() throws IOException {
    String json =
        json(
            "{'memory':'1Gi','port':80,'time':'2024-02-29T10:00:00Z','blob':'aGk=','any':{'a':[1]},"
                + "'resource':{'apiVersion':'v1','kind':'X','n':null}}");
    ObjectMapper two = new ObjectMapper();
    tools.jackson.databind.ObjectMapper three = new tools.jackson.databind.ObjectMapper();

    assertThat(two.writeValueAsString(two.readValue(json, Holder.class))).isEqualTo(json);
    assertThat(three.writeValueAsString(three.readValue(json, Holder.class))).isEqualTo(json);
    assertThat(two.readValue("2", Quantity.class)).isEqualTo(Quantity.parse("2000m"));
    assertThat(three.readValue("0.5", Quantity.class)).isEqualTo(Quantity.parse("500m"));
  }

  record Holder(
      Quantity memory,
      IntOrString port,
      Time time,
      Bytes blob,
      JsonValue any,
      GenericResource resource) {}
}
