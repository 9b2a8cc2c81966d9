//! Compilation and dispatch of the WGSL shaders in this directory.

use burn::backend::Cube;
use burn::backend::wgpu::{CubeTensor, KernelSource, SourceKernel, SourceTemplate, into_contiguous};
use burn::cubecl::prelude::{CubeCount, CubeDim, KernelId};
use burn::cubecl::server::KernelArguments;
use burn::tensor::{DType, Tensor};

use crate::nn::kernels::Activation;

/// A linear layer with its bias and activation. `weight` is `[input, output]`, both multiples of 4.
pub fn run_dense(
    input: Tensor<3>,
    weight: &Tensor<2>,
    bias: &Tensor<1>,
    activation: Activation,
) -> Tensor<3> {
    let ([image_count, token_count, _], [input_count, output_count]) = (input.dims(), weight.dims());
    Shader {
        source: ShaderSource::Dense,
        constants: vec![
            ("DEPTH", input_count / 4),
            ("WIDTH", output_count / 4),
            ("ACTIVATION", activation as usize),
        ],
    }
    .launch(
        [output_count.div_ceil(64), (image_count * token_count).div_ceil(64), 1],
        &[into_buffer(input), into_buffer(weight.clone()), into_buffer(bias.clone())],
        [image_count, token_count, output_count],
    )
}

/// Self-attention from `[image_count, token_count, 3 * width]` to `[image_count, token_count, width]`, with 64 channels in a head.
pub fn run_attention(input: Tensor<3>, head_count: usize) -> Tensor<3> {
    let [image_count, token_count, input_width] = input.dims();
    assert_eq!(input_width, 3 * head_count * 64);
    Shader {
        source: ShaderSource::Attention,
        constants: vec![("TOKENS", token_count), ("WIDTH", head_count * 16)],
    }
    .launch(
        [token_count.div_ceil(16), head_count, image_count],
        &[into_buffer(input)],
        [image_count, token_count, input_width / 3],
    )
}

/// Layer normalisation of tokens whose width is a multiple of 4.
pub fn run_layer_norm(input: Tensor<3>, weight: &Tensor<1>, bias: &Tensor<1>) -> Tensor<3> {
    let shape @ [image_count, token_count, width] = input.dims();
    Shader { source: ShaderSource::Norm, constants: vec![("WIDTH", width / 4)] }.launch(
        [(image_count * token_count).div_ceil(8), 1, 1],
        &[into_buffer(input), into_buffer(weight.clone()), into_buffer(bias.clone())],
        shape,
    )
}

/// A padded depthwise convolution of square maps, with its bias and SiLU. `weight` is `[y, x, channel]`.
pub fn run_depthwise(input: Tensor<4>, weight: &Tensor<3>, bias: &Tensor<1>, stride: usize) -> Tensor<4> {
    let ([image_count, size, width, channel_count], [kernel_size, ..]) = (input.dims(), weight.dims());
    assert!(size == width && channel_count.is_multiple_of(4), "the shape is {:?}", input.dims());
    let output_size = size.div_ceil(stride);
    Shader {
        source: ShaderSource::Depthwise,
        constants: vec![
            ("SIZE", size),
            ("WIDTH", channel_count / 4),
            ("KERNEL", kernel_size),
            ("STRIDE", stride),
        ],
    }
    .launch(
        [(output_size * output_size.div_ceil(4) * channel_count / 4).div_ceil(64), image_count, 1],
        &[into_buffer(input), into_buffer(weight.clone()), into_buffer(bias.clone())],
        [image_count, output_size, output_size, channel_count],
    )
}

/// The mean of each image's pixels, for a channel count that is a multiple of 16.
pub fn run_pixel_mean(input: Tensor<4>) -> Tensor<4> {
    let [image_count, height, width, channel_count] = input.dims();
    assert!(channel_count.is_multiple_of(16), "channel_count is {channel_count}");
    Shader {
        source: ShaderSource::Mean,
        constants: vec![("PIXELS", height * width), ("WIDTH", channel_count / 4)],
    }
    .launch(
        [channel_count / 16, image_count, 1],
        &[into_buffer(input)],
        [image_count, 1, 1, channel_count],
    )
}

fn into_buffer<const D: usize>(tensor: Tensor<D>) -> CubeTensor {
    into_contiguous(tensor.try_into_primitive::<Cube>().expect("the tensor is on the GPU"))
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum ShaderSource {
    Dense,
    Attention,
    Norm,
    Depthwise,
    Mean,
}

/// A WGSL file, and the constants that it is compiled with. Widths count vectors of four floats.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Shader {
    source: ShaderSource,
    constants: Vec<(&'static str, usize)>,
}

impl Shader {
    /// Binds `inputs` in order, and then the output.
    fn launch<const D: usize>(
        self,
        workgroups: [usize; 3],
        inputs: &[CubeTensor],
        shape: [usize; D],
    ) -> Tensor<D> {
        let CubeTensor { client, device, .. } = &inputs[0];
        let output = client.empty(shape.iter().product::<usize>() * size_of::<f32>());
        let handles = inputs.iter().map(|input| &input.handle).chain([&output]);
        let [x, y, z] = workgroups.map(|count| count as u32);
        client.launch(
            // The size of a workgroup is the one in the WGSL source.
            Box::new(SourceKernel::new(self, CubeDim::new_single())),
            CubeCount::Static(x, y, z),
            KernelArguments::new().with_buffers(handles.map(|handle| handle.clone().binding()).collect()),
        );
        let output =
            CubeTensor::new_contiguous(client.clone(), device.clone(), shape.into(), output, DType::F32);
        Tensor::from_primitive::<Cube>(output)
    }
}

impl KernelSource for Shader {
    fn source(&self) -> SourceTemplate {
        let text = match self.source {
            ShaderSource::Dense => include_str!("dense.wgsl"),
            ShaderSource::Attention => include_str!("attention.wgsl"),
            ShaderSource::Norm => include_str!("norm.wgsl"),
            ShaderSource::Depthwise => include_str!("depthwise.wgsl"),
            ShaderSource::Mean => include_str!("mean.wgsl"),
        };
        let constants = self.constants.iter().map(|(name, value)| format!("const {name} = {value}u;"));
        constants.fold(SourceTemplate::new(text), SourceTemplate::add_template)
    }

    fn id(&self) -> KernelId {
        KernelId::new::<Self>().info(self.clone())
    }

    fn lang(&self) -> &'static str {
        "wgsl"
    }
}
