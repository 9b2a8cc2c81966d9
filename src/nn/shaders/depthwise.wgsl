// A padded depthwise convolution with its bias and SiLU. A thread computes four channels of four neighbouring pixels
// in a row, so that it loads each weight once and each input once for all four. Neighbouring threads take
// neighbouring channels, which are adjacent in memory.

@group(0) @binding(0) var<storage> input: array<vec4f>;
@group(0) @binding(1) var<storage> weight: array<vec4f>;
@group(0) @binding(2) var<storage> bias: array<vec4f>;
@group(0) @binding(3) var<storage, read_write> output: array<vec4f>;

const OUTPUT_SIZE = (SIZE + STRIDE - 1) / STRIDE;
const GROUPS_PER_ROW = (OUTPUT_SIZE + 3) / 4;
const SPAN = 3 * STRIDE + KERNEL;

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) thread: vec3u) {
    let channel = thread.x % WIDTH;
    let first_x = thread.x / WIDTH % GROUPS_PER_ROW * 4;
    let y = thread.x / WIDTH / GROUPS_PER_ROW;
    if y >= OUTPUT_SIZE {
        return;
    }
    var sums: array<vec4f, 4>;
    for (var kernel_y = 0u; kernel_y < KERNEL; kernel_y++) {
        // A position in the padding wraps around, and so is at least SIZE.
        let input_y = y * STRIDE + kernel_y - KERNEL / 2;
        if input_y >= SIZE {
            continue;
        }
        var pixels: array<vec4f, SPAN>;
        for (var offset = 0u; offset < SPAN; offset++) {
            let input_x = first_x * STRIDE + offset - KERNEL / 2;
            let value = input[((thread.y * SIZE + input_y) * SIZE + min(input_x, SIZE - 1)) * WIDTH + channel];
            pixels[offset] = select(vec4f(), value, input_x < SIZE);
        }
        for (var kernel_x = 0u; kernel_x < KERNEL; kernel_x++) {
            let factor = weight[(kernel_y * KERNEL + kernel_x) * WIDTH + channel];
            for (var index = 0u; index < 4; index++) {
                sums[index] += pixels[index * STRIDE + kernel_x] * factor;
            }
        }
    }
    for (var index = 0u; index < min(4, OUTPUT_SIZE - first_x); index++) {
        let sum = sums[index] + bias[channel];
        let position = (thread.y * OUTPUT_SIZE + y) * OUTPUT_SIZE + first_x + index;
        output[position * WIDTH + channel] = sum / (1 + exp(-max(sum, vec4f(-30))));
    }
}
