// A workgroup computes a tile of 64 rows by 64 outputs, and each of its threads 8 by 4.

@group(0) @binding(0) var<storage> input: array<vec4f>;
@group(0) @binding(1) var<storage> weight: array<vec4f>;
@group(0) @binding(2) var<storage> bias: array<vec4f>;
@group(0) @binding(3) var<storage, read_write> output: array<vec4f>;

// The current 16 inputs of each row, and their weights for each output.
var<workgroup> inputs: array<array<vec4f, 4>, 64>;
var<workgroup> weights: array<array<vec4f, 16>, 16>;

// With the error function of Abramowitz and Stegun, 7.1.26.
fn gelu(x: vec4f) -> vec4f {
    let t = 1 / (1 + 0.23164189 * abs(x));
    let series = t * (0.2548296 + t * (-0.28449674 + t * (1.4214137 + t * (-1.453152 + t * 1.0614054))));
    return max(x, vec4f()) - 0.5 * abs(x) * series * exp(-0.5 * x * x);
}

// The cases are the discriminants of `Activation`.
fn activate(x: vec4f) -> vec4f {
    let sigmoid = 1 / (1 + exp(-max(x, vec4f(-30))));
    switch ACTIVATION {
        case 1: { return gelu(x); }
        case 2: { return x * sigmoid; }
        case 3: { return sigmoid; }
        default: { return x; }
    }
}

@compute @workgroup_size(16, 8)
fn main(@builtin(workgroup_id) tile: vec3u, @builtin(local_invocation_id) thread: vec3u) {
    let row_count = arrayLength(&output) / WIDTH;
    let column = tile.x * 16 + thread.x;
    var sums: array<vec4f, 8>;
    for (var first_input = 0u; first_input < DEPTH; first_input += 4) {
        for (var load_index = 0u; load_index < 2; load_index++) {
            let weight_row = load_index * 8 + thread.y;
            let row = weight_row * 4 + thread.x / 4;
            let input_index = first_input + thread.x % 4;
            let value = input[min(tile.y * 64 + row, row_count - 1) * DEPTH + min(input_index, DEPTH - 1)];
            inputs[row][thread.x % 4] = select(vec4f(), value, input_index < DEPTH);
            weights[weight_row][thread.x] = weight[min(first_input * 4 + weight_row, DEPTH * 4 - 1) * WIDTH + min(column, WIDTH - 1)];
        }
        workgroupBarrier();
        for (var input_index = 0u; input_index < 4; input_index++) {
            let a = weights[input_index * 4][thread.x];
            let b = weights[input_index * 4 + 1][thread.x];
            let c = weights[input_index * 4 + 2][thread.x];
            let d = weights[input_index * 4 + 3][thread.x];
            for (var index = 0u; index < 8; index++) {
                let value = inputs[index * 8 + thread.y][input_index];
                sums[index] = sums[index] + a * value.x + b * value.y + c * value.z + d * value.w;
            }
        }
        workgroupBarrier();
    }
    for (var index = 0u; index < 8; index++) {
        let row = tile.y * 64 + index * 8 + thread.y;
        if row < row_count && column < WIDTH {
            let sum = sums[index] + bias[column];
            output[row * WIDTH + column] = activate(sum);
        }
    }
}
