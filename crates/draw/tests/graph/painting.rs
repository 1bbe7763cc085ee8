use crate::{BOARDS, CUBE_LAYOUTS, Cube, DESKTOP, LIGHTS_OUT, PHONE, SIXTEEN, TESSERACT};
use coincube_draw::colour::{Colour, Theme};
use coincube_draw::graph::paint::{Target, still, target_at};
use coincube_draw::graph::{Drawing, Focus, Shape, Shot, Steering, Trail, Vec2, layout};

fn lines_of(drawing: &Drawing, id: usize) -> usize {
    let count = |shape: &Shape| match shape {
        // A glow is fainter than these edges.
        Shape::Lines { ends, stroke }
            if stroke.colour == Colour::of_move(id) && stroke.opacity > 0.17 =>
        {
            ends.len()
        }
        _ => 0,
    };
    still(drawing, DESKTOP, Theme::Dark).iter().map(count).sum()
}

fn words(drawing: &Drawing) -> Vec<String> {
    let text = |shape| if let Shape::Text { text, .. } = shape { Some(text) } else { None };
    still(drawing, DESKTOP, Theme::Dark).into_iter().filter_map(text).collect()
}

fn close_up(mut drawing: Drawing) -> Drawing {
    let shot = Shot::of(&drawing, DESKTOP);
    drawing.camera =
        Steering { camera: drawing.camera, shot: &shot, marker: drawing.marker }.close_up();
    drawing
}

#[test]
fn parallel_edges_merge_from_afar_and_a_lit_move_shows_them_all() {
    let mut drawing = Drawing { marker: None, ..Cube::new(LIGHTS_OUT).drawing(layout::nested) };
    assert_eq!([0, 3, 6].map(|id| lines_of(&drawing, id)), [256, 32, 4]);
    drawing.lit_move = Some(6);
    assert_eq!(lines_of(&drawing, 6), 256);
}

#[test]
fn sixteen_dimensions_take_few_shapes_at_any_zoom() {
    let mut drawing = Cube::new(SIXTEEN).drawing(layout::nested);
    let size = |shape: &Shape| match shape {
        Shape::Lines { ends, .. } => ends.len(),
        Shape::Discs { centres, .. } => centres.len(),
        Shape::Specks { specks, .. } => specks.len(),
        _ => 1,
    };
    drawing = close_up(drawing);
    while drawing.camera.zoom > 1.0 {
        let marks: usize = still(&drawing, DESKTOP, Theme::Dark).iter().map(size).sum();
        assert!((100..8000).contains(&marks), "{marks} at {}", drawing.camera.zoom);
        drawing.camera.zoom /= 1.5;
    }
}

#[test]
fn a_far_cube_is_a_cluster_and_a_near_one_has_boards_and_names() {
    let far = Cube::new(SIXTEEN).drawing(layout::nested);
    let marker = far.marker.unwrap();
    let target = |drawing: &Drawing| {
        let shot = Shot::of(drawing, DESKTOP);
        target_at(drawing, &shot, shot.dots[marker].at)
    };
    assert_eq!(target(&far), Some(Target::Cluster));
    let near = close_up(far);
    assert_eq!(target(&near), Some(Target::Corner(marker)));
    for edges in &near.scene.moves[..3] {
        assert!(words(&near).contains(&edges.name));
    }
    let [heads, tails] = [Colour([248, 212, 106]), Colour([84, 103, 138])];
    let coins = |shape: &Shape| match shape {
        Shape::Discs { centres, colour, .. } if [heads, tails].contains(colour) => centres.len(),
        _ => 0,
    };
    assert!(still(&near, DESKTOP, Theme::Dark).iter().map(coins).sum::<usize>() >= 8 * 16);
}

#[test]
fn each_step_of_a_tour_has_its_number() {
    let mut drawing = Cube::new(("HHH", "single")).drawing(layout::hypercube);
    drawing.trail =
        Trail { corners: vec![0, 1, 3, 2, 6, 7, 5, 4, 0], steps_taken: 3, names: vec![] };
    let mut numbers = words(&drawing);
    numbers.retain(|word| word != "H" && word != "T");
    numbers.sort();
    assert_eq!(numbers, ["1", "2", "3", "4", "5", "6", "7", "8"]);
}

#[test]
fn no_label_covers_a_corner() {
    let mut labels = 0;
    for cube in [BOARDS[1], TESSERACT, LIGHTS_OUT].map(Cube::new) {
        for whole in CUBE_LAYOUTS.map(|layout| cube.drawing(layout)) {
            for view in 0..24 {
                let mut drawing =
                    if view % 2 == 0 { whole.clone() } else { close_up(whole.clone()) };
                drawing.landmarks = vec![(0, "goal".into()), (whole.marker.unwrap(), "you".into())];
                drawing.camera.turn = Vec2::new(0.4, 0.3) * view as f32;
                let size = if view % 3 == 0 { PHONE } else { DESKTOP };
                let dots = Shot::of(&drawing, size).dots;
                for pair in still(&drawing, size, Theme::Dark).windows(2) {
                    if let [Shape::Plate { centre, half, rim: None, .. }, Shape::Text { .. }] = pair
                    {
                        labels += 1;
                        assert!(dots.iter().all(|dot| (dot.at - centre).abs().cmpgt(*half).any()));
                    }
                }
            }
        }
    }
    assert!(labels > 500, "{labels}");
}

#[test]
fn a_begun_move_has_the_widest_line_from_the_marker_to_its_neighbour() {
    let mut drawing = Cube::new(LIGHTS_OUT).drawing(layout::nested);
    let marker = drawing.marker.unwrap();
    let dots = Shot::of(&drawing, DESKTOP).dots;
    for id in 0..9 {
        drawing.begun_moves = vec![id];
        let bright_lines =
            still(&drawing, DESKTOP, Theme::Dark).into_iter().filter_map(|shape| match shape {
                Shape::Lines { ends, stroke } if stroke.opacity == 1.0 => {
                    Some((stroke.width, ends))
                }
                _ => None,
            });
        let (_, widest) = bright_lines.max_by(|one, other| one.0.total_cmp(&other.0)).unwrap();
        assert_eq!(widest, [[dots[marker].at, dots[marker ^ (1 << id)].at]]);
    }
}

#[test]
fn a_camera_on_the_trail_shows_both_ends_of_each_step_and_comes_closer_for_short_ones() {
    for cube in BOARDS.map(Cube::new) {
        for mut drawing in CUBE_LAYOUTS.map(|layout| cube.drawing(layout)) {
            drawing.camera.focus = Focus::Trail;
            let from = drawing.marker.unwrap();
            for edges in drawing.scene.clone().moves.iter() {
                let corners = vec![from, edges.neighbour(from).unwrap()];
                drawing.trail = Trail { corners, ..Trail::default() };
                let shot = Shot::of(&drawing, PHONE);
                assert!(
                    drawing.trail.corners.iter().all(|&it| shot.shows(shot.dots[it].at, -10.0))
                );
            }
        }
    }
    let mut drawing = Cube::new(SIXTEEN).drawing(layout::nested);
    drawing.camera.focus = Focus::Trail;
    drawing.trail.corners = vec![0, 1];
    let dots = Shot::of(&drawing, PHONE).dots;
    assert!(dots[0].at.distance(dots[1].at) > 50.0);
}

#[test]
fn the_marker_stays_in_view_as_the_camera_dives_after_it() {
    let mut drawing = Cube::new(SIXTEEN).drawing(layout::nested);
    drawing.camera.focus = Focus::Trail;
    drawing.trail.corners = vec![0x8001, 1, 0];
    let framings = [0, 1].map(|steps_taken| {
        drawing.trail.steps_taken = steps_taken;
        Shot::of(&drawing, PHONE).framing_for(drawing.camera, None)
    });
    for done in (0..=20).map(|twentieths| twentieths as f32 / 20.0) {
        let mut shot = Shot::fitted(&drawing, drawing.camera, PHONE);
        shot.frame(shot.framing_along(framings, [0x8001, 1], done));
        assert!(shot.shows(shot.dots[0x8001].at.lerp(shot.dots[1].at, done), 0.0), "{done}");
    }
}
