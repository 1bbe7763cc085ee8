use crate::{BOARDS, CUBE_LAYOUTS, Cube, DESKTOP, LIGHTS_OUT, PHONE, SIXTEEN};
use coincube_draw::graph::{Camera, Drag, Drawing, Shot, Steering, Vec2, layout};
use coincube_solver::Random;

fn steer(drawing: &mut Drawing, size: Vec2, change: impl FnOnce(Steering) -> Camera) -> Shot {
    let shot = Shot::of(drawing, size);
    drawing.camera =
        change(Steering { camera: drawing.camera, shot: &shot, marker: drawing.marker });
    Shot::of(drawing, size)
}

fn pixels(random: &mut Random) -> Vec2 {
    Vec2::new(random.below(800) as f32, random.below(800) as f32) - 400.0
}

#[test]
fn no_turn_pushes_a_corner_out_of_the_picture() {
    let mut random = Random::new(1);
    for cube in BOARDS[..7].iter().copied().map(Cube::new) {
        for mut drawing in CUBE_LAYOUTS.map(|layout| cube.drawing(layout)) {
            for view in 0..30 {
                let drag = if view % 2 == 0 { Drag::Turn } else { Drag::Spin };
                let size = if view % 3 == 0 { PHONE } else { DESKTOP };
                let shot = steer(&mut drawing, size, |it| it.drag(drag, pixels(&mut random)));
                assert!(shot.dots.iter().all(|dot| shot.shows(dot.at, -10.0)));
            }
        }
    }
}

#[test]
fn whatever_the_user_does_a_corner_stays_in_the_picture_of_any_window() {
    let mut random = Random::new(2);
    let cube = Cube::new(BOARDS[6]);
    for mut drawing in CUBE_LAYOUTS.map(|layout| cube.drawing(layout)) {
        for _ in 0..150 {
            let drag = [Drag::Turn, Drag::Spin, Drag::Pan, Drag::Pan][random.below(4)];
            let pixels = pixels(&mut random);
            let choice = random.below(8);
            let shot = steer(&mut drawing, DESKTOP, |it| match choice {
                0 => it.zoom_by(0.5),
                1 => it.zoom_by(2.0),
                2 | 3 => it.zoom_at(3.0, pixels.abs()),
                _ => it.drag(drag, pixels),
            });
            for shot in [shot, Shot::of(&drawing, PHONE)] {
                assert!(
                    shot.dots.iter().any(|dot| shot.shows(dot.at, 0.0)),
                    "{:?}",
                    drawing.camera
                );
            }
        }
    }
}

#[test]
fn zoom_goes_towards_the_marker_and_back_to_the_whole() {
    let mut drawing = Cube::new(SIXTEEN).drawing(layout::nested);
    let marker = drawing.marker.unwrap();
    for _ in 0..12 {
        let shot = steer(&mut drawing, PHONE, |it| it.zoom_by(2.0));
        assert!(shot.shows(shot.dots[marker].at, 0.0));
    }
    assert!(drawing.camera.zoom > 100.0);
    for _ in 0..12 {
        steer(&mut drawing, PHONE, |it| it.zoom_by(0.5));
    }
    assert_eq!(drawing.camera, Camera::default());
}

#[test]
fn zooming_at_a_corner_keeps_it_still() {
    let mut drawing = Cube::new(LIGHTS_OUT).drawing(layout::hypercube);
    let before = Shot::of(&drawing, DESKTOP).dots[77].at;
    let shot = steer(&mut drawing, DESKTOP, |it| it.zoom_at(2.0, before));
    assert_eq!(drawing.camera.zoom, 2.0);
    assert!(shot.dots[77].at.distance(before) < 0.01);
}

#[test]
fn a_close_up_frames_the_whole_small_cube_in_any_window() {
    for board in [LIGHTS_OUT, SIXTEEN] {
        let mut drawing = Cube::new(board).drawing(layout::nested);
        steer(&mut drawing, DESKTOP, |it| it.close_up());
        let first = drawing.marker.unwrap() & !7;
        for size in [DESKTOP, PHONE, DESKTOP * 2.0] {
            let shot = Shot::of(&drawing, size);
            assert!(shot.dots[first..first + 8].iter().all(|dot| shot.shows(dot.at, -20.0)));
            assert!(
                shot.dots[first].at.distance(shot.dots[first + 1].at) > size.min_element() / 4.0
            );
        }
    }
}
