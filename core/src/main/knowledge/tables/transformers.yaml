# The transformer families that `memory` can follow, by the `model_type` of their config.json.
# A trait is a literal, or [key] for a key that config.json must have, or [key, default]. `like` inherits the traits of another
# family, and a trait that is absent is off. `assumes` gives the only value of a key that is understood. `modules` names the
# linear layers as LoRA targets do. A key with two spellings is written `one or other`.
as_of: "2026-12"
sources:
  - "the configuration and modeling files of each family in transformers 5.27"
  - "TRANSFORMERS_MODELS_TO_LORA_TARGET_MODULES_MAPPING in utils/constants.py of peft 0.22"
families:
  llama:
    layout: decoder
    vocabulary: [vocab_size]
    hidden: [hidden_size]
    inner: [intermediate_size]
    layers: [num_hidden_layers]
    heads: [num_attention_heads]
    kv_heads: [num_key_value_heads, "0"]
    head_size: [head_dim, "0"]
    context: [max_position_embeddings, "2048"]
    rotary: "true"
    norm: rms
    pre_norm: "true"
    activation: [hidden_act, silu]
    gated: "true"
    qkv_bias: [attention_bias, "false"]
    out_bias: [attention_bias, "false"]
    mlp_bias: [mlp_bias, "false"]
    tied: [tie_word_embeddings, "false"]
    modules: {query: q_proj, key: k_proj, value: v_proj, out: o_proj, gate: gate_proj, up: up_proj, down: down_proj}
    lora_targets: [q_proj, v_proj]
  mistral: {like: llama, qkv_bias: "false", out_bias: "false", mlp_bias: "false"}
  mixtral: {like: mistral, experts: [num_local_experts], experts_per_token: [num_experts_per_tok]}
  qwen2: {like: mistral, qkv_bias: "true"}
  qwen3: {like: llama, head_size: [head_dim, "128"], mlp_bias: "false", qk_norm: "true"}
  qwen3_moe:
    like: qwen3
    head_size: [head_dim, "0"]
    inner: [moe_intermediate_size]
    experts: [num_experts or num_local_experts]
    experts_per_token: [num_experts_per_tok]
    assumes: {decoder_sparse_step: "1", mlp_only_layers: "[]"}
  gemma: {like: llama, norm: gemma, activation: gelu, head_size: [head_dim, "256"], mlp_bias: "false", tied: [tie_word_embeddings, "true"]}
  gemma2: {like: gemma, output_norms: "true", eager_attention: "true", capped_scores: [attn_logit_softcapping, "true"],
    capped_logits: [final_logit_softcapping, "true"]}
  gemma3_text: {like: gemma, vocabulary: [vocab_size, "262208"], output_norms: "true", qk_norm: "true",
    capped_logits: [final_logit_softcapping, "false"]}
  phi3:
    like: mistral
    dropout: [resid_pdrop, "false"]
    modules: {qkv: qkv_proj, out: o_proj, gate_up: gate_up_proj, down: down_proj}
    lora_targets: [qkv_proj]
  gpt_neox:
    like: llama
    kv_heads: "0"
    head_size: "0"
    norm: layer
    parallel: [use_parallel_residual, "true"]
    activation: [hidden_act, gelu]
    gated: "false"
    qkv_bias: [attention_bias, "true"]
    out_bias: [attention_bias, "true"]
    mlp_bias: "true"
    dropout: [hidden_dropout, "false"]
    modules: {qkv: query_key_value, out: dense, up: dense_h_to_4h, down: dense_4h_to_h}
    lora_targets: [query_key_value]
  gpt2:
    layout: decoder
    vocabulary: [vocab_size]
    hidden: [n_embd]
    inner: [n_inner, "0"]
    layers: [n_layer]
    heads: [n_head]
    positions: [n_positions]
    norm: layer
    pre_norm: "true"
    activation: [activation_function, gelu_new]
    qkv_bias: "true"
    out_bias: "true"
    mlp_bias: "true"
    dropout: [resid_pdrop, "true"]
    tied: [tie_word_embeddings, "true"]
    modules: {qkv: c_attn, out: c_proj, up: c_fc, down: c_proj}
    lora_targets: [c_attn]
    assumes: {add_cross_attention: "false"}
  opt:
    like: gpt2
    hidden: [hidden_size]
    embedding_size: [word_embed_proj_dim, "0"]
    inner: [ffn_dim]
    layers: [num_hidden_layers]
    heads: [num_attention_heads]
    positions: [max_position_embeddings]
    extra_positions: "2"
    pre_norm: [do_layer_norm_before, "true"]
    activation: [activation_function, relu]
    dropout: [dropout, "true"]
    modules: {query: q_proj, key: k_proj, value: v_proj, out: out_proj, up: fc1, down: fc2}
    lora_targets: [q_proj, v_proj]
    assumes: {enable_bias: "true", layer_norm_elementwise_affine: "true", _remove_final_layer_norm: "false"}

  bert:
    layout: encoder
    vocabulary: [vocab_size]
    hidden: [hidden_size]
    inner: [intermediate_size]
    layers: [num_hidden_layers]
    heads: [num_attention_heads]
    positions: [max_position_embeddings]
    token_types: [type_vocab_size, "2"]
    embedding_norm: "true"
    norm: layer
    activation: [hidden_act, gelu]
    qkv_bias: "true"
    out_bias: "true"
    mlp_bias: "true"
    dropout: [hidden_dropout_prob, "true"]
    pooler: "true"
    classifier_dense: "true"
    tied: "true"
    modules: {query: query, key: key, value: value, out: dense, up: dense, down: dense}
    lora_targets: [query, value]
    assumes: {is_decoder: "false", add_cross_attention: "false", position_embedding_type: absolute, tie_word_embeddings: "true"}
  roberta: {like: bert, reserved_positions: "2"}
  xlm-roberta: {like: roberta}
  camembert: {like: roberta}
  mpnet:
    like: roberta
    token_types: "0"
    relative_buckets: [relative_attention_num_buckets, "32"]
    eager_attention: "true"
    attention_dropout: [attention_probs_dropout_prob, "true"]
    modules: {query: q, key: k, value: v, out: o, up: dense, down: dense}
    lora_targets: [q, v]
  distilbert:
    like: bert
    hidden: [dim]
    inner: [hidden_dim]
    layers: [n_layers]
    heads: [n_heads]
    token_types: "0"
    activation: [activation, gelu]
    dropout: [dropout, "true"]
    pooler: "false"
    modules: {query: q_lin, key: k_lin, value: v_lin, out: out_lin, up: lin1, down: lin2}
    lora_targets: [q_lin, v_lin]
  vit:
    like: bert
    image_size: [image_size, "224"]
    patch_size: [patch_size, "16"]
    channels: [num_channels, "3"]
    pre_norm: "true"
    qkv_bias: [qkv_bias, "true"]
    dropout: [hidden_dropout_prob, "false"]
    pooler_size: [pooler_output_size, "0"]
    classifier_dense: "false"
    modules: {query: q_proj, key: k_proj, value: v_proj, out: o_proj, up: fc1, down: fc2}
    lora_targets: [q_proj, v_proj]

  t5:
    layout: encoder-decoder
    vocabulary: [vocab_size]
    hidden: [d_model]
    inner: [d_ff]
    layers: [num_layers]
    decoder_layers: [num_decoder_layers, "0"]
    heads: [num_heads]
    head_size: [d_kv]
    context: [n_positions, "512"]
    relative_buckets: [relative_attention_num_buckets, "32"]
    norm: rms
    pre_norm: "true"
    activation: [feed_forward_proj, relu]
    dropout: [dropout_rate, "true"]
    activation_dropout: [dropout_rate, "true"]
    down_stays_fp32: "true"
    tied: [tie_word_embeddings, "true"]
    modules: {query: q, key: k, value: v, out: o, gate: wi_0, gated_up: wi_1, up: wi, down: wo}
    lora_targets: [q, v]
  bart:
    layout: encoder-decoder
    vocabulary: [vocab_size]
    hidden: [d_model]
    inner: [encoder_ffn_dim]
    decoder_inner: [decoder_ffn_dim]
    layers: [encoder_layers]
    decoder_layers: [decoder_layers]
    heads: [encoder_attention_heads]
    positions: [max_position_embeddings]
    extra_positions: "2"
    embedding_norm: "true"
    norm: layer
    activation: [activation_function, gelu]
    qkv_bias: "true"
    out_bias: "true"
    mlp_bias: "true"
    dropout: [dropout, "true"]
    activation_dropout: [activation_dropout, "false"]
    classifier_dense: "true"
    tied: "true"
    modules: {query: q_proj, key: k_proj, value: v_proj, out: out_proj, up: fc1, down: fc2}
    lora_targets: [q_proj, v_proj]
    assumes: {tie_word_embeddings: "true"}
  whisper:
    like: bart
    mel_bins: [num_mel_bins, "80"]
    audio_positions: [max_source_positions, "1500"]
    positions: [max_target_positions, "448"]
    extra_positions: "0"
    embedding_norm: "false"
    pre_norm: "true"
    unbiased_key: "true"
    dropout: [dropout, "false"]
    classifier_dense: "false"
