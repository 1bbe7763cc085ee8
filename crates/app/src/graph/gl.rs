//! The edges and corners of a dense graph, in two WebGL2 draw calls.

use super::canvas::edge_opacity;
use super::stage::Stage;
use js_sys::{Float32Array, Uint32Array};
use wasm_bindgen::JsCast;
use web_sys::{HtmlCanvasElement, WebGl2RenderingContext as Context, WebGlUniformLocation};

/// `settings` holds the picture's size, a corner's width in device pixels (0 for edges), and opacity.
const VERTEX: &str = "#version 300 es
layout(location = 0) in vec3 dot;
layout(location = 1) in vec3 colour;
uniform vec4 settings;
out vec4 tint;
flat out float width;
void main() {
    gl_Position = vec4((dot.xy / settings.xy * 2.0 - 1.0) * vec2(1, -1), 0, 1);
    width = settings.z * (0.7 + 0.6 * dot.z);
    gl_PointSize = width + 1.0;
    tint = vec4(colour, settings.w * (settings.z > 0.0 ? 0.65 + 0.6 * dot.z : 0.3 + 0.7 * dot.z));
    tint.a = min(tint.a, 1.0);
}";

const FRAGMENT: &str = "#version 300 es
precision mediump float;
in vec4 tint;
flat in float width;
out vec4 pixel;
void main() {
    float inside = width > 0.0 ? clamp((0.5 - distance(gl_PointCoord, vec2(0.5))) * (width + 1.0), 0.0, 1.0) : 1.0;
    pixel = vec4(tint.rgb, 1) * tint.a * inside;
}";

pub struct Gl {
    context: Context,
    buffers: [web_sys::WebGlBuffer; 2],
    settings: WebGlUniformLocation,
}

impl Gl {
    pub fn new(canvas: &HtmlCanvasElement) -> Option<Self> {
        // Faint edges need no smoothing, and without a GPU it is most of a frame's cost.
        let options = js_sys::Object::new();
        js_sys::Reflect::set(&options, &"antialias".into(), &false.into()).ok()?;
        let context: Context =
            canvas.get_context_with_context_options("webgl2", &options).ok()??.unchecked_into();
        let program = context.create_program()?;
        for (kind, source) in
            [(Context::VERTEX_SHADER, VERTEX), (Context::FRAGMENT_SHADER, FRAGMENT)]
        {
            let shader = context.create_shader(kind)?;
            context.shader_source(&shader, source);
            context.compile_shader(&shader);
            context.attach_shader(&program, &shader);
        }
        context.link_program(&program);
        let settings = context.get_uniform_location(&program, "settings")?;
        context.use_program(Some(&program));
        let buffers = [context.create_buffer()?, context.create_buffer()?];
        for (location, buffer, kind) in
            [(0, &buffers[0], Context::FLOAT), (1, &buffers[1], Context::UNSIGNED_BYTE)]
        {
            context.bind_buffer(Context::ARRAY_BUFFER, Some(buffer));
            context.enable_vertex_attrib_array(location);
            context.vertex_attrib_pointer_with_i32(location, 3, kind, true, 0, 0);
        }
        context.bind_buffer(Context::ELEMENT_ARRAY_BUFFER, context.create_buffer().as_ref());
        context.enable(Context::BLEND);
        context.blend_func(Context::ONE, Context::ONE_MINUS_SRC_ALPHA);
        Some(Self { context, buffers, settings })
    }

    pub fn is_alive(&self) -> bool {
        !self.context.is_context_lost()
    }

    pub fn draw(&self, stage: &Stage, ratio: f32) {
        let (context, edges) = (&self.context, stage.props.scene.edges.as_slice());
        let dots: Vec<[f32; 3]> =
            stage.dots.iter().map(|dot| [dot.at.x, dot.at.y, dot.near]).collect();
        context.bind_buffer(Context::ARRAY_BUFFER, Some(&self.buffers[0]));
        context.buffer_data_with_array_buffer_view(
            Context::ARRAY_BUFFER,
            &Float32Array::from(dots.as_flattened()),
            Context::STREAM_DRAW,
        );
        context.bind_buffer(Context::ARRAY_BUFFER, Some(&self.buffers[1]));
        context.buffer_data_with_u8_array(
            Context::ARRAY_BUFFER,
            stage.colours.as_flattened(),
            Context::STREAM_DRAW,
        );
        context.buffer_data_with_array_buffer_view(
            Context::ELEMENT_ARRAY_BUFFER,
            &Uint32Array::from(edges),
            Context::STREAM_DRAW,
        );
        context.viewport(0, 0, context.drawing_buffer_width(), context.drawing_buffer_height());
        context.clear(Context::COLOR_BUFFER_BIT);
        let set = |width: f32, opacity: f32| {
            context.uniform4f(Some(&self.settings), stage.size.x, stage.size.y, width, opacity)
        };
        // Lines are one device pixel wide, so sharper screens need them stronger.
        set(0.0, edge_opacity(stage) * ratio);
        context.draw_elements_with_i32(
            Context::LINES,
            edges.len() as i32,
            Context::UNSIGNED_INT,
            0,
        );
        set(2.0 * stage.radius() * ratio, 1.0);
        context.draw_arrays(Context::POINTS, 0, dots.len() as i32);
    }
}
