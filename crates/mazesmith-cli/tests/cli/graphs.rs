//! Node-link graphs from other programs, and Mazesmith's own after an edit.

use serde_json::{Value, json};

use crate::common::Folder;

fn steps(graph: &Value) -> Value {
    let folder = Folder::new();
    folder.write("a.json", graph.to_string());
    let output = folder.run("mazesmith solve a.json --json");
    assert!(output.status.code() < Some(2), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice::<Value>(&output.stdout).unwrap()["steps"].clone()
}

fn refuses(graph: &Value, cause: &str) {
    let folder = Folder::new();
    folder.write("a.json", graph.to_string());
    folder.refuses("mazesmith solve a.json", cause);
}

/// A path that winds through three rows of four nodes, from the first to the last.
fn snake(node: fn(usize, usize) -> Value) -> Value {
    let at = |n: usize| node(if n / 4 == 1 { 3 - n % 4 } else { n % 4 }, n / 4);
    let links = (0..11).map(|n| json!({"source": at(n)["id"], "target": at(n + 1)["id"]}));
    json!({
        "graph": {"start": at(0)["id"], "goal": at(11)["id"]},
        "nodes": (0..12).map(at).collect::<Vec<_>>(),
        "links": links.collect::<Vec<_>>(),
    })
}

#[test]
fn edges_are_believed_whatever_the_ids_and_the_positions() {
    let nodes: [fn(usize, usize) -> Value; 8] = [
        |x, y| json!({"id": [y, x]}),
        |x, y| json!({"id": format!("({x}, {y})")}),
        |x, y| json!({"id": format!("room {x}{y}")}),
        |x, y| json!({"id": [x, y, 7]}),
        |x, y| json!({"id": -((4 * y + x) as i64), "pos": [32 * x, 32 * y]}),
        |x, y| json!({"id": 4 * y + x, "x": 0.1 * x as f64 - 5.0, "y": 0.1 * y as f64}),
        |x, y| json!({"id": 4 * y + x, "x": 2 * x + y, "y": 1.7 * y as f64}),
        |x, y| json!({"id": 4 * y + x, "x": x, "y": 0}),
    ];
    for node in nodes {
        let mut graph = snake(node);
        assert_eq!(steps(&graph), 11, "{graph}");
        let shortcut = json!({"source": node(0, 0)["id"], "target": node(2, 2)["id"]});
        graph["links"].as_array_mut().unwrap().remove(5);
        assert_eq!(steps(&graph), Value::Null, "{graph}");
        graph["links"].as_array_mut().unwrap().push(shortcut);
        assert_eq!(steps(&graph), 2, "{graph}");
    }
}

#[test]
fn an_edit_to_a_written_graph_counts_for_more_than_its_recipe() {
    for options in ["--size 6x5", "--grid hex --size 5", "-a block --tiles 10x8"] {
        let mut graph =
            Folder::new().json(&format!("mazesmith generate {options} --seed 2 -f graph"));
        assert_eq!(graph["edges"], graph["links"]);
        let route = graph["graph"]["solution"].as_array().unwrap().clone();
        let touches_start = |edge: &Value| edge["source"] == route[0] || edge["target"] == route[0];
        graph["edges"].as_array_mut().unwrap().retain(|edge| !touches_start(edge));
        refuses(&graph, "its links differ");
        graph.as_object_mut().unwrap().remove("links");
        assert_eq!(steps(&graph), Value::Null, "{options}");
        let shortcut = json!({"source": route[0], "target": route.last()});
        graph["edges"].as_array_mut().unwrap().push(shortcut);
        assert_eq!(steps(&graph), 1, "{options}");
        graph["graph"]["start"] = route[route.len() - 3].clone();
        assert_eq!(steps(&graph), 2, "{options}");
    }
}

#[test]
fn one_way_edges_and_unlisted_nodes_are_refused() {
    let mut graph = snake(|x, y| json!({"id": [x, y]}));
    graph["directed"] = true.into();
    refuses(&graph, "from [0,0] to [1,0] is one-way");
    for edge in graph["links"].as_array().unwrap().clone() {
        let back = json!({"source": edge["target"], "target": edge["source"]});
        graph["links"].as_array_mut().unwrap().push(back);
    }
    assert_eq!(steps(&graph), 11);
    graph["graph"]["goal"] = "attic".into();
    refuses(&graph, "the goal is node \"attic\", which is not listed");
}
